package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;

/**
 * {@code repscope why} gives steps that a script takes as they are, and refuses names that the
 * scene lacks.
 */
class WhyCommandTest {
  private static Invocation why(
      Object scene, int tick, String client, String actor, String... more) {
    return Invocation.of(
        Stream.concat(
                Stream.of("why", scene, "--tick", tick, "--client", client, "--actor", actor),
                Stream.of(more))
            .toArray());
  }

  @Test
  void eachFixsStepDeliversWhenPastedIntoTheScript(@TempDir Path folder)
      throws IOException, BadInputException {
    Path file = Path.of("sample-scenes/culled-teammate.json");
    JsonNode answer = why(file, 30, "Red1", "Sniper", "--json").json().get(0);
    assertThat(answer.get("has").asBoolean()).isFalse();
    assertThat(answer.get("reason").asText()).isEqualTo("distanceCulled");
    assertThat(answer.get("steps").findValuesAsText("stage"))
        .containsExactly("route", "node", "filter", "rank", "link", "client");
    assertThat(answer.get("fixes").findValuesAsText("kind"))
        .containsExactly("setting", "command", "setting", "command");
    for (JsonNode fix : answer.get("fixes")) {
      ObjectNode scene = SceneReader.read(file).json();
      scene.withArray("script").add(fix.get("step"));
      SceneWriter.save(folder.resolve("fixed.json"), scene);
      assertThat(
              why(
                      folder.resolve("fixed.json"),
                      fix.get("worksAt").asInt(),
                      "Red1",
                      "Sniper",
                      "--json")
                  .json()
                  .get(0)
                  .get("has")
                  .asBoolean())
          .isTrue();
    }
  }

  @Test
  void anActorThatComesLaterIsKnownAndATypoIsNot() throws IOException {
    String smoke = "sample-scenes/smoke.json";
    assertThat(why(smoke, 0, "Blue", "Smoke", "--json").json().get(0).get("reason").asText())
        .isEqualTo("notSpawned");
    assertThat(
            List.of(
                why(smoke, 5, "Blue", "Rouge"),
                why(smoke, 5, "Bleu", "Rogue"),
                why(smoke, 5, "Blue", "Rogue", "--property", "Mana"),
                why(smoke, 5, "Blue", "Rogue", "--rpc", "Shout")))
        .allSatisfy(refused -> assertThat(refused.status()).isEqualTo(2));
    assertThat(why(smoke, 5, "Blue", "Rouge").err()).contains("did you mean \"Rogue\"?");
  }

  @Test
  void aRecordingAnswersAsItsSceneDoes(@TempDir Path folder) {
    Path recording = folder.resolve("run.repscope");
    assertThat(
            Invocation.of(
                    "record", "sample-scenes/invisibility.json", "--ticks", 80, "-o", recording)
                .status())
        .isZero();
    assertThat(why(recording, 70, "Blue", "Rogue").out())
        .startsWith("Blue lacks Rogue")
        .isEqualTo(why("sample-scenes/invisibility.json", 70, "Blue", "Rogue").out());
  }

  @Test
  void aPropertyComesWithBothValues() throws IOException {
    assertThat(
            why(
                    "sample-scenes/dormant-chest.json",
                    70,
                    "Red",
                    "Chest",
                    "--property",
                    "Gold",
                    "--json")
                .json()
                .get(0)
                .get("property"))
        .hasToString("{\"name\":\"Gold\",\"server\":0,\"client\":50}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"why.md", "lint.md"})
  void theManualShowsRealOutput(String page) throws IOException {
    var examples =
        java.util.regex.Pattern.compile("(?s)```console\n\\$ repscope (.*?)\n(.*?)```")
            .matcher(Files.readString(Path.of("docs", page)))
            .results()
            .toList();
    assertThat(examples)
        .isNotEmpty()
        .allSatisfy(
            example ->
                assertThat(
                        Invocation.of((Object[]) example.group(1).split(" ", -1))
                            .out()
                            .replace('\\', '/'))
                    .isEqualTo(example.group(2)));
  }
}
