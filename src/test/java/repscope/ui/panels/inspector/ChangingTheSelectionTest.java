package repscope.ui.panels.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import repscope.model.command.Command;
import repscope.model.value.Value;
import repscope.ui.WindowFixture;

/** The inspector's rows serve one actor after another, and must carry nothing over. */
class ChangingTheSelectionTest extends WindowFixture {
  private TextField gold;

  @BeforeEach
  void selectTheFirstOfTwoBoxes() {
    load(
        """
        {"version": 1, "name": "Boxes", "graph": "basic", "clients": [{"name": "Red"}], "actors": [
          {"name": "Small", "properties": {"Gold": 1}}, {"name": "Large", "properties": {"Gold": 2}}]}
        """);
    select("Small", null);
    gold = lookup("#property-Gold").query();
    act(gold::requestFocus);
  }

  @Test
  void halfTypedTextGoesToNeitherActor() {
    act(() -> gold.setText("77"));
    select("Large", null);
    type(KeyCode.ENTER);
    settle();

    assertThat(text("#property-Gold")).isEqualTo("2");
    assertThat(waiting()).isEmpty();
  }

  @Test
  void aWaitingEditStaysWithItsActor() {
    enter("10");
    select("Large", null);
    assertThat(text("#property-Gold")).isEqualTo("2");
    enter("20");
    select("Small", null);

    assertThat(text("#property-Gold")).isEqualTo("10");
    assertThat(waiting())
        .containsExactly(
            new Command.SetProperty("Small", null, "Gold", new Value.Num(10)),
            new Command.SetProperty("Large", null, "Gold", new Value.Num(20)));
  }

  private void enter(String text) {
    act(() -> gold.setText(text));
    type(KeyCode.ENTER);
    settle();
  }

  private List<Command> waiting() {
    return get(() -> List.copyOf(workbench.session().waiting()));
  }
}
