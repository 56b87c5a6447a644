package repscope.ui.panels.why;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import repscope.model.command.Command;
import repscope.model.tags.GameplayTag;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;

/** The Why panel, breakpoints and the console, in the real window. */
class AskingInTheWindowTest extends WindowFixture {
  private List<String> texts(String query) {
    return get(
        () ->
            workbench.stage().getScene().getRoot().lookupAll(query).stream()
                .filter(Controls::isShowing)
                .map(node -> ((Labeled) node).getText())
                .toList());
  }

  private void enter(String line) {
    clickOn("#console-input").write(line, 0).type(KeyCode.ENTER);
    settle();
  }

  @Test
  void thePanelGoesFromAHintToEveryClientToAFixThatWorks() {
    loadSample("ambush");
    step(10);
    select(null, null);
    assertThat(text("#why-empty")).startsWith("Select an actor");
    select("Scout", null);
    assertThat(texts(".why-line"))
        .hasSize(3)
        .contains("Blue1 lacks Scout: Characters hides it for State.Invisible, from the start.");
    select("Scout", "Blue1");
    clickOn("Remove State.Invisible from Scout");
    step(1);
    assertThat(text("#why-sentence")).startsWith("Blue1 has Scout, since tick 11");
    assertThat(texts(".why-fix")).isEmpty();
  }

  @Test
  void theSwitchAsksForFixesThatTakeTheActorAway() {
    loadSample("ambush");
    step(10);
    select("Medic", "Blue1");
    assertThat(texts(".why-fix")).isEmpty();
    clickOn("#why-should-lack");
    settle();
    assertThat(texts(".why-cost"))
        .hasSameSizeAs(texts(".why-fix"))
        .allMatch(cost -> cost.contains("ther clients"));
    clickOn("Give Medic the tag State.Invisible");
    step(10);
    assertThat(text("#why-sentence")).startsWith("Blue1 lacks Medic");
  }

  @Test
  void aLateSelectionLearnsWhatHappenedBefore() {
    loadSample("lost-multicast");
    step(100);
    select("Door", "Far");
    clickOn("RPC Slam did not arrive");
    settle();
    assertThat(text("#why-sentence"))
        .startsWith("Far did not get the multicast Slam on Door in tick 70");
    assertThat(texts(".why-fix")).contains("Wake Door");
  }

  @Test
  void afterASeekTheAnswerIsThatOfTheTickOnShow() {
    loadSample("ambush");
    step(10);
    submit(new Command.AddTag("Medic", GameplayTag.of("State.Invisible")));
    step(40);
    select("Medic", "Blue1");
    act(() -> workbench.session().seek(13));
    assertThat(text("#why-sentence"))
        .startsWith("Blue1 keeps a stale copy of Medic")
        .contains("since tick 11");
    act(() -> workbench.session().seek(5));
    assertThat(text("#why-sentence")).startsWith("Blue1 has Medic, since tick 1:");
  }

  @Test
  void aBreakpointPausesInItsTickAndSelectsThePair() {
    loadSample("invisibility");
    reveal("breakpoints");
    clickOn("#breakpoint-actor").write("Rouge", 0).type(KeyCode.ENTER);
    settle();
    assertThat(text("#breakpoint-flaw")).contains("did you mean \"Rogue\"?");
    eraseText(3).write("gue", 0).type(KeyCode.ENTER);
    settle();
    act(
        () -> {
          workbench.session().speedProperty().set(8);
          workbench.session().runningProperty().set(true);
        });
    while (get(
        () ->
            workbench.session().runningProperty().get()
                && workbench.session().tickProperty().get() < 200)) {
      settle();
    }
    settle();
    assertThat(get(() -> workbench.session().tickProperty().get())).isEqualTo(66);
    assertThat(notice()).contains("Blue lost Rogue.");
    assertThat(text("#why-sentence"))
        .isEqualTo("Blue lacks Rogue: Characters hides it for State.Invisible, since tick 60.");
  }

  @Test
  void theConsoleCompletesRunsAndRemembers() {
    loadSample("ambush");
    reveal("console");
    clickOn("#console-input").write("removeTag Scout ", 0).type(KeyCode.TAB);
    settle();
    type(KeyCode.ENTER);
    settle();
    enter("step 2");
    enter("why Blue1 Scout");
    assertThat(text("#console-output"))
        .contains("> removeTag Scout State.Invisible", "Blue1 has Scout, since tick 1");
    type(KeyCode.UP, KeyCode.UP);
    assertThat(text("#console-input")).isEqualTo("step 2");
  }
}
