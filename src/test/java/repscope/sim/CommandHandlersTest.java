package repscope.sim;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import repscope.model.command.Command;

class CommandHandlersTest {
  @Test
  void everyCommandHasAHandler() {
    assertThat(CommandExecutor.HANDLERS.keySet())
        .containsExactlyInAnyOrder(Command.class.getPermittedSubclasses());
  }
}
