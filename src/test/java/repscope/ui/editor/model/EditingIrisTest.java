package repscope.ui.editor.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.model.graph.IrisDef;

class EditingIrisTest {
  @Test
  void irisIsChosenAsAPresetAndEachOfItsSettingsIsEdited() {
    Editing editing = new Editing();
    editing.model.show("/graph");
    editing
        .type("/graph", "iris")
        .type("/graph/iris/hysteresis", "2")
        .addTo("/graph/iris/sphere")
        .type("/graph/iris/sphere/outsidePriority", "0.5");
    assertThat(editing.cells().map(FormCell::pointer)).doesNotContain("/graph/retryPending");
    editing
        .add(EditorSection.NODES, "Exclusion")
        .type("/graph/iris/exclusions/0/name", "Stealth")
        .type("/graph/iris/exclusions/0/when", "!owned");
    editing.add(EditorSection.NODES, "Inclusion");
    editing
        .add(EditorSection.NODES, "Filter and prioritiser of a class")
        .type("/graph/iris/classes/0/class", "Pawn")
        .type("/graph/iris/classes/0/filter", "none");
    assertThat(editing.scene().graph().iris())
        .isEqualTo(
            new IrisDef(
                20000,
                4,
                2,
                new IrisDef.Sphere(2000, 10000, 1, 0.2, 0.5),
                List.of(new IrisDef.ClassEntry("Pawn", IrisDef.Filter.NONE, null)),
                List.of(new IrisDef.Group("Stealth", "!owned")),
                List.of(new IrisDef.Group("Group", "false"))));
  }

  @Test
  void renamingAClassReachesItsEntryAndTheConditions() {
    Editing editing = Editing.sample("iris-stutter");
    editing
        .add(EditorSection.NODES, "Filter and prioritiser of a class")
        .type("/graph/iris/classes/0/class", "Runner");
    editing
        .add(EditorSection.NODES, "Exclusion")
        .type("/graph/iris/exclusions/0/when", "actor.isA('Runner')");
    editing.model.show("/classes/Runner");
    editing.type("/classes/Runner", "Sprinter");
    IrisDef iris = editing.scene().graph().iris();
    assertThat(iris.classes().get(0).className()).isEqualTo("Sprinter");
    assertThat(iris.exclusions().get(0).when()).isEqualTo("actor.isA('Sprinter')");
  }
}
