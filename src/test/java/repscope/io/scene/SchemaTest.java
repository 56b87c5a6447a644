package repscope.io.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.io.file.BadInputException;
import repscope.model.ability.AbilityAction;
import repscope.model.command.Command;
import repscope.model.graph.Setting;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.GraphPresets;
import repscope.replication.registry.NodeTypes;
import repscope.testing.DeclaredWords;

/** The published schema and the reader describe one format. */
class SchemaTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static JsonNode source;
  private static Schema schema;

  @BeforeAll
  static void load() throws IOException {
    source = MAPPER.readTree(Path.of("docs/scene.schema.json").toFile());
    schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12).getSchema(source);
  }

  @ParameterizedTest
  @MethodSource("repscope.io.scene.RoundTripTest#scenes")
  void everySceneFitsAsReadAndAsWritten(Path file) throws Exception {
    assertThat(schema.validate(MAPPER.readTree(file.toFile()))).isEmpty();
    assertThat(schema.validate(SceneWriter.json(SceneReader.read(file).scene()))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "{'version': 3, 'actors': []}",
        "{'actors': [{}]}",
        "{'actors': [{'name': 'A', 'at': [1]}]}",
        "{'actors': [{'name': 'A', 'tags': ['State.']}]}",
        "{'actors': [{'name': 'A', 'properties': {'P': {'value': 1, 'condition': 'never'}}}]}",
        "{'clients': [{'name': 'C', 'link': {'loss': 2}}]}",
        "{'actors': [], 'graph': 'fancy'}",
        "{'actors': [], 'graph': {'nodes': [{'name': 'N', 'type': 'team', 'cellSize': 100}]}}",
        "{'actors': [{'name': 'A'}], 'script': [{'tick': 1, 'do': 'addTag', 'actor': 'A'}]}",
        "{'actors': [{'name': 'A'}], 'script': [{'tick': 1, 'do': 'fly', 'actor': 'A'}]}",
        "{'actors': [], 'abilities': {'A': {'effects': [{'actions': [{'do': 'wait', 'ticks': 0}]}]}}}",
        "{'clients': [{'name': 'C'}], 'expect': [{'tick': 1, 'client': 'C'}]}"
      })
  void bothRefuseAWrongScene(String json) throws Exception {
    assertThat(schema.validate(MAPPER.readTree(json.replace('\'', '"')))).isNotEmpty();
    assertThatThrownBy(() -> SceneFiles.read(json)).isInstanceOf(BadInputException.class);
  }

  @Test
  void bothRefuseAStrayFieldInTheSameObjects() throws Exception {
    ObjectNode scene = SceneReader.read(SceneFiles.EVERYTHING).json();
    for (JsonNode part : BadSceneTest.containers(scene).toList()) {
      if (part instanceof ObjectNode object) {
        object.put("stray", 1);
        assertThat(schema.validate(scene).isEmpty()).as("%s", object).isEqualTo(reads(scene));
        object.remove("stray");
      }
    }
  }

  @Test
  void bothRequireTheSameFieldsOfCommandsAndActions() throws Exception {
    ObjectNode scene = SceneReader.read(SceneFiles.EVERYTHING).json();
    for (JsonNode part : scene.findParents("do")) {
      ObjectNode object = (ObjectNode) part;
      for (Map.Entry<String, JsonNode> field : object.deepCopy().properties()) {
        object.remove(field.getKey());
        boolean missed = refusal(scene).contains("needs \"" + field.getKey() + "\"");
        assertThat(!schema.validate(scene).isEmpty())
            .as("%s without %s", object, field.getKey())
            .isEqualTo(missed);
        object.set(field.getKey(), field.getValue());
      }
    }
  }

  @Test
  void itHasEveryCommandActionAndPreset() {
    assertThat(words("/$defs/step/properties/do/enum"))
        .containsExactlyInAnyOrderElementsOf(DeclaredWords.COMMANDS)
        .hasSameSizeAs(Command.class.getPermittedSubclasses());
    assertThat(words("/$defs/action/properties/do/enum"))
        .containsExactlyInAnyOrderElementsOf(DeclaredWords.ACTIONS)
        .hasSameSizeAs(AbilityAction.class.getPermittedSubclasses());
    assertThat(words("/$defs/graph/then/enum"))
        .containsExactlyInAnyOrderElementsOf(GraphPresets.NAMES);
  }

  @Test
  void itHasEveryNodeSettingWithItsDefaultAndRange() {
    assertThat(words("/$defs/node/properties/type/enum"))
        .containsExactlyInAnyOrderElementsOf(NodeTypes.all().stream().map(NodeType::name).toList());
    assertThat(source.at("/$defs/node/allOf")).hasSameSizeAs(NodeTypes.all());
    for (JsonNode branch : source.at("/$defs/node/allOf")) {
      NodeType type = NodeTypes.find(branch.at("/if/properties/type/const").asText());
      ObjectNode fields =
          branch
              .at("/then/properties")
              .<ObjectNode>deepCopy()
              .without(List.of("name", "type", "children"));
      assertThat(fields.fieldNames())
          .toIterable()
          .containsExactlyInAnyOrderElementsOf(
              type.settings().stream().map(Setting::name).toList());
      for (Setting<?> setting : type.settings()) {
        JsonNode field = fields.get(setting.name());
        assertThat(field.has("default") ? field.get("default") : MAPPER.createArrayNode())
            .as(setting.name())
            .isEqualTo(ObjectWriter.of(setting.fallback()));
        if (setting.fallback() instanceof Number) {
          assertThat(List.of(field.path("minimum").asDouble(), field.path("maximum").asDouble()))
              .as(setting.name())
              .containsExactly(setting.min(), setting.max());
        }
      }
    }
  }

  @Test
  void theManualNamesEveryFieldAndWord() throws IOException {
    String manual = Files.readString(Path.of("docs/scene-format.md"));
    Stream<String> fields =
        BadSceneTest.containers(source)
            .filter(node -> node.has("additionalProperties"))
            .flatMap(node -> node.path("properties").propertyStream())
            .map(Map.Entry::getKey);
    Stream<String> words =
        source.findValues("enum").stream().flatMap(JsonNode::valueStream).map(JsonNode::asText);
    assertThat(Stream.concat(fields, words).filter(word -> !manual.contains("`" + word + "`")))
        .isEmpty();
  }

  private static List<String> words(String pointer) {
    return source.at(pointer).valueStream().map(JsonNode::asText).toList();
  }

  private static boolean reads(JsonNode scene) {
    return refusal(scene).isEmpty();
  }

  private static String refusal(JsonNode scene) {
    try {
      SceneReader.read("test.json", scene);
      return "";
    } catch (BadInputException e) {
      return e.getMessage();
    }
  }
}
