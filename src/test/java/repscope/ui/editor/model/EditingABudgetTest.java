package repscope.ui.editor.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import repscope.model.scene.Budget;
import repscope.model.scene.Scene;

class EditingABudgetTest {
  @Test
  void aBudgetIsAddedAndFollowsARenamedClass() throws Exception {
    Editing editing =
        Editing.of(
            "{'version': 2, 'classes': {'Soldier': {}}, 'actors': [{'name': 'A', 'class': 'Soldier'}]}");
    editing.addTo("/budget").type("/budget/bytesPerSecond", "9000").addTo("/budget/classes");
    editing.type("/budget/classes/Soldier/placeError", "50");
    editing.type("/classes/Soldier/bytesPerSend", "40").type("/classes/Soldier", "Ranger");

    Scene scene = editing.scene();
    assertThat(scene.budget().bytesPerSecond()).isEqualTo(9000);
    assertThat(scene.budget().classes())
        .containsExactly(new Budget.OfClass("Ranger", 50.0, null, null));
    assertThat(scene.classTable().find("Ranger").bytesPerSend()).isEqualTo(40);
  }
}
