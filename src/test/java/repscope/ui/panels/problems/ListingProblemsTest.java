package repscope.ui.panels.problems;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import repscope.model.command.Command;
import repscope.model.value.RpcKind;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;
import repscope.ui.session.Selection;

class ListingProblemsTest extends WindowFixture {
  @Test
  void lintsFindingsAreCountedOnTheTabAndSelectTheirActor() {
    loadSample("moved-prop");
    assertThat(title()).isEqualTo("Problems (1)");
    reveal("problems");
    clickOn("staticMover");
    settle();
    assertThat(workbench.selection().actor()).isEqualTo("Crate");
  }

  @Test
  void aProblemOfTheRunSelectsItsActorAndClientAndGoesOnRestart() {
    load(
        """
        {"version": 1, "clients": [{"name": "Red"}], "actors": [{"name": "Door"}]}""");
    step(4);
    assertThat(title()).isEqualTo("Problems");
    submit(new Command.Rpc("Door", null, "Open", RpcKind.SERVER, true, "Red"));
    step(3);
    assertThat(title()).isEqualTo("Problems (1)");
    reveal("problems");
    clickOn("noOwningConnection");
    settle();
    assertThat(workbench.selection().get()).isEqualTo(new Selection.Picked("Door", "Red"));
    loadSample("counting");
    assertThat(lookup("noOwningConnection").match(Controls::isShowing).tryQuery()).isEmpty();
  }

  private String title() {
    return get(() -> workbench.layout().panel("problems").titleProperty().get());
  }
}
