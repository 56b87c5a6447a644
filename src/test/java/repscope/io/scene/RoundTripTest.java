package repscope.io.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import repscope.io.file.AtomicFile;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityDef;
import repscope.model.ability.AbilityEffect;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.model.value.Area;
import repscope.model.value.PropertyDef;
import repscope.model.value.ReplicationCondition;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.ClientDef;
import repscope.model.world.LinkDef;

class RoundTripTest {
  private static Scene everything() throws BadInputException {
    return SceneReader.read(SceneFiles.EVERYTHING).scene();
  }

  @Test
  void everyCommandIsWrittenAsItWasRead() throws Exception {
    SceneDocument document = SceneReader.read(SceneFiles.EVERYTHING);
    List<ScriptStep> script = document.scene().script();
    assertThat(script.stream().<Class<?>>map(step -> step.command().getClass()).distinct())
        .containsExactlyInAnyOrder(Command.class.getPermittedSubclasses());
    assertThat(SceneWriter.json(document.scene()).get("script"))
        .isEqualTo(document.json().get("script"));
    for (ScriptStep step : script) {
      assertThat(SceneReader.step("take", 1, SceneWriter.json(step))).isEqualTo(step);
      assertThat(SceneReader.command("take", 1, SceneWriter.json(step.command())))
          .isEqualTo(step.command());
    }
  }

  @Test
  void everyActionIsWrittenAsItWasRead() throws Exception {
    SceneDocument document = SceneReader.read(SceneFiles.EVERYTHING);
    AbilityDef dash = document.scene().abilities().get(0);
    assertThat(dash.actions().stream().<Class<?>>map(AbilityAction::getClass).distinct())
        .containsExactlyInAnyOrder(AbilityAction.class.getPermittedSubclasses());
    assertThat(SceneWriter.write(AbilityDef.SHAPE, dash).findValues("actions"))
        .isEqualTo(document.json().at("/abilities/Dash").findValues("actions"));
    assertThat(dash.effects())
        .extracting(AbilityEffect::on)
        .containsExactly(AbilityEffect.Trigger.values());
  }

  @Test
  void everyOtherPartIsWrittenAsItWasRead() throws Exception {
    SceneDocument document = SceneReader.read(SceneFiles.EVERYTHING);
    ObjectNode written = SceneWriter.json(document.scene());
    for (String part :
        List.of(
            "name",
            "description",
            "hint",
            "seed",
            "tickRate",
            "tags",
            "graph",
            "clients",
            "actors",
            "crowds",
            "expect")) {
      assertThat(written.get(part)).as(part).isEqualTo(document.json().get(part));
    }
  }

  @Test
  void fieldsLandInTheRightComponents() throws Exception {
    Scene scene = everything();
    assertThat(scene.clients().get(1))
        .isEqualTo(
            new ClientDef(
                "Blue",
                null,
                null,
                new Vec(0, 0, 3000),
                2,
                List.of("Cave"),
                new LinkDef(80, 10, 0.05, 0.1, 10000)));
    assertThat(scene.classes().get(0).settings())
        .isEqualTo(
            new ClassSettings(
                Map.of(
                    "cullDistance",
                    12000.5,
                    "updateHz",
                    20.0,
                    "distancePriority",
                    0.5,
                    "starvationPriority",
                    2.0,
                    "priorityBias",
                    -1.0,
                    "channelTimeout",
                    8,
                    "multicastOpensChannel",
                    false,
                    "alwaysRelevant",
                    false,
                    "onlyRelevantToOwner",
                    false,
                    "useOwnerRelevancy",
                    false)));
    assertThat(scene.classes().get(0).properties())
        .contains(
            new PropertyDef("Ammo", new Value.Num(30), ReplicationCondition.OWNER_ONLY),
            new PropertyDef("Path", new Value.Composite("[1,2.5]"), null));
    assertThat(scene.actors().get(0).bounds()).isEqualTo(new Area(-5000, -4000, 5000, 4000));
    assertThat(scene.actors().get(1).at())
        .as("a patrol starts at its first point")
        .isEqualTo(new Vec(100, 0, 0));
    assertThat(scene.script().get(13).command())
        .isEqualTo(
            new Command.SetClient(
                "Green",
                new Command.To<>("Sentry"),
                null,
                new Command.To<>(null),
                null,
                null,
                null,
                null,
                null));
  }

  static Stream<Path> scenes() throws IOException {
    return Stream.concat(SceneFiles.passing().stream(), Stream.of(SceneFiles.EVERYTHING));
  }

  @ParameterizedTest
  @MethodSource("scenes")
  void aWrittenSceneReadsBackTheSame(Path file) throws Exception {
    Scene scene = SceneReader.read(file).scene();
    ObjectNode json = SceneWriter.json(scene);
    Scene again = SceneReader.read("again.json", json).scene();
    assertThat(again.withScript(again.script(), scene.expect()).withBudget(scene.budget()))
        .isEqualTo(scene);
    assertThat(SceneWriter.json(again)).isEqualTo(json);
    assertThat(new ObjectMapper().readTree(JsonText.pretty(json))).isEqualTo(json);
  }

  @Test
  void defaultsAreLeftOutAndSmallObjectsTakeOneLine() throws Exception {
    Scene scene =
        SceneFiles.read(
                "{'seed': 1, 'graph': 'BASIC', 'actors': [{'name': 'A', 'class': 'Actor', 'dormant': false, 'at': [1.0, 0.5, 0]}, {'name': 'B', 'level': null}]}")
            .scene();
    assertThat(JsonText.pretty(SceneWriter.json(scene)))
        .isEqualTo(
            """
        {
          "version": 1,
          "name": "test",
          "actors": [
            { "name": "A", "at": [1, 0.5] },
            { "name": "B" }
          ]
        }
        """);
  }

  @Test
  void aDocumentKnowsItsLinesAndCanBeEdited() throws Exception {
    SceneDocument document =
        SceneFiles.read("{\n'Actors': [\n{'name': 'A'}, // first\n{'name': 'B',\n'OWNER': 'a'}]}");
    assertThat(
            Stream.of("", "/actors", "/actors/1", "/actors/1/owner", "/actors/1/level", "/actors/9")
                .map(document::line))
        .containsExactly(1, 2, 4, 5, 4, 2);
    assertThat(document.hasComments()).isTrue();
    assertThat(SceneReader.read(SceneFiles.EVERYTHING).hasComments()).isFalse();
    ObjectNode json = document.json();
    ((ObjectNode) json.at("/actors/1")).putNull("owner");
    assertThat(SceneReader.read("test.json", json).scene().actors().get(1).owner()).isNull();
    assertThat(document.json().at("/actors/1/owner").asText()).isEqualTo("a");
  }

  @Test
  void aLoneCommandIsRefusedAtTheLineGiven() {
    assertThatThrownBy(
            () -> SceneReader.command("take.rec", 7, "{\"do\": \"flsh\", \"actor\": \"Box\"}"))
        .hasMessage("take.rec:7: unknown command \"flsh\"; did you mean \"flush\"?");
  }

  @Test
  void savingReplacesAFileWholeAndLeavesNothingBehind(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("scene.json"), "old");
    Scene scene = everything();
    SceneWriter.save(file, SceneWriter.json(scene));
    assertThat(SceneReader.read(file).scene().description())
        .isEqualTo(scene.description())
        .contains("大きい");
    assertThatThrownBy(() -> AtomicFile.write(folder, new byte[1]))
        .hasMessageContaining("it is a folder");
    assertThat(folder.toFile().list()).containsExactly("scene.json");
  }
}
