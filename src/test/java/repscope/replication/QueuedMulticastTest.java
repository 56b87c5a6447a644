package repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import repscope.testing.Run;

class QueuedMulticastTest {
  private static Run slowBell() {
    return Run.of(
            "'clients':[{'name':'Eye'}],'classes':{'Slow':{'updateHz':2}},'actors':[{'name':'Bell','class':'Slow'}]")
        .ticks(5);
  }

  private static Run call(Run run, String name) {
    return run.then(
        "rpc", "'actor':'Bell','kind':'multicast','reliable':false,'name':'" + name + "'");
  }

  @Test
  void twoOfEachNameWaitForTheNextSend() {
    Run run = slowBell();
    Stream.of("Ring", "Ring", "Ring", "Hum").forEach(name -> call(run, name));
    assertThat(run.tick().rpcs("Eye")).isEmpty();
    assertThat(run.ticks(20).rpcs("Eye")).containsExactly("Ring", "Ring", "Hum");
  }

  @Test
  void aCallIsLostIfItsActorIsDestroyedFirst() {
    assertThat(
            call(slowBell(), "Ring").tick().then("destroy", "'actor':'Bell'").ticks(30).rpcs("Eye"))
        .isEmpty();
  }
}
