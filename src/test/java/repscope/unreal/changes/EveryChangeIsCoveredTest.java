package repscope.unreal.changes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import repscope.analysis.lint.Lint;
import repscope.frame.advice.LintFinding;
import repscope.io.scene.SceneWriter;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.graph.Setting;
import repscope.model.scene.Scene;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.SubobjectDef;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.GraphPresets;
import repscope.replication.registry.NodeTypes;
import repscope.testing.RandomScenes;

/** Whatever can be added to the scene format needs a translation, or a reason why it has none. */
class EveryChangeIsCoveredTest {
  private static List<String> keys(List<Field<?>> fields) {
    return fields.stream().map(Field::key).toList();
  }

  @Test
  void commands() {
    assertThat(CommandChanges.COMMANDS.keySet())
        .containsExactlyInAnyOrder(Command.class.getPermittedSubclasses());
  }

  @Test
  void classSettings() {
    assertThat(ClassChanges.SETTINGS.keySet())
        .containsExactlyInAnyOrderElementsOf(keys(ClassSettings.all()));
  }

  @Test
  void nodeSettings() {
    for (NodeType type : NodeTypes.all()) {
      for (Setting<?> setting : type.settings()) {
        assertThat(NodeChanges.translation(type, setting))
            .as(type.name() + "." + setting.name())
            .isNotNull();
      }
    }
  }

  @Test
  void fieldsOfEachObject() {
    assertThat(GraphChanges.FIELDS.keySet())
        .containsExactlyInAnyOrderElementsOf(keys(GraphDef.SHAPE.fields()));
    assertThat(IrisChanges.FIELDS.keySet())
        .containsExactlyInAnyOrderElementsOf(keys(IrisDef.SHAPE.fields()));
    assertThat(ActorChanges.FIELDS.keySet())
        .containsExactlyInAnyOrderElementsOf(keys(ActorDef.SHAPE.fields()));
    assertThat(ClientChanges.FIELDS.keySet())
        .containsExactlyInAnyOrderElementsOf(keys(ClientDef.SHAPE.fields()));
    assertThat(SubobjectChanges.FIELDS.keySet())
        .containsExactlyInAnyOrderElementsOf(keys(SubobjectDef.SHAPE.fields()));
    assertThat(keys(Scene.SHAPE.fields()))
        .allMatch(
            key -> SceneChanges.FIELDS.containsKey(key) || SceneChanges.REASONS.containsKey(key));
  }

  @Test
  void systems() {
    assertThat(GraphPresets.NAMES.stream().map(GraphPresets::named).map(UnrealSystem::of))
        .containsOnly(UnrealSystem.values());
  }

  @Test
  void eachDifferenceBetweenRandomScenesHasLinesOrANote() {
    for (int seed = 1; seed <= 40; seed++) {
      Scene before = RandomScenes.scene(seed);
      Scene after = RandomScenes.scene(seed + 1000);
      assertThat(UnrealChanges.between(before, RandomScenes.scene(seed)))
          .as("seed " + seed)
          .isEmpty();
      for (Field<?> field : Scene.SHAPE.fields()) {
        if (!field.is(Field.Trait.NOT_STORED)) {
          Scene mixed =
              (Scene) Scene.SHAPE.with(before, field.key(), Scene.SHAPE.get(after, field.key()));
          mixed = GraphPresets.apply(mixed.graph(), mixed);
          List<UnrealChange> changes = UnrealChanges.between(before, mixed);
          assertThat(changes.isEmpty())
              .as("seed " + seed + ", " + field.key())
              .isEqualTo(SceneWriter.json(before).equals(SceneWriter.json(mixed)));
          assertThat(changes)
              .allMatch(change -> change.steps().hasLines() || !change.steps().notes().isEmpty());
        }
      }
    }
  }

  @Test
  void eachLintRemedyHasLinesOrAReasonAndItsSettingEndsTheFinding() {
    Set<String> ended = new TreeSet<>();
    for (int seed = 1; seed <= 60; seed++) {
      Scene scene = RandomScenes.scene(seed);
      LintRemedies remedies = new LintRemedies(scene);
      for (LintFinding finding : Lint.check(scene)) {
        String what = "seed " + seed + ": " + finding.message();
        assertThat(
                !finding.change().isEmpty()
                    || LintRemedies.WITHOUT_COMMAND.containsKey(finding.code()))
            .as(what)
            .isTrue();
        assertThat(remedies.of(finding)).as(what).isNotEqualTo(UnrealSteps.NONE);
        if (finding.change().size() == 1
            && finding.change().get(0) instanceof Command.SetGraph set) {
          assertThat(Lint.check(scene.withGraph(set.graph())))
              .as(what)
              .noneMatch(other -> other.message().equals(finding.message()));
          ended.add(finding.code().code());
        }
      }
    }
    assertThat(ended).hasSizeGreaterThan(4);
  }
}
