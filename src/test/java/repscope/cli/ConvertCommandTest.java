package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.unreal.changes.UnrealSteps;

class ConvertCommandTest {
  @TempDir Path folder;

  @Test
  void itPrintsTheEffectsAndWritesTheSceneAndTheReport() throws IOException, BadInputException {
    Path scene = folder.resolve("iris.json");
    Path report = folder.resolve("report.html");
    Invocation result =
        convert(
            "sample-scenes/ghost-chest.json",
            "--to",
            "iris",
            "--ticks",
            "90",
            "-o",
            scene.toString(),
            "--html",
            report.toString());
    String lost = "Red lacks Chest (Container) in ticks 60 to 90.";
    assertThat(result.status()).isZero();
    assertThat(result.out())
        .startsWith("Under Iris, over 90 ticks: actors lost")
        .contains(lost, "Actors gained: none", "net.Iris.UseIrisReplication=1");
    assertThat(SceneReader.read(scene).scene().graph().iris()).isNotNull();
    assertThat(Files.readString(report))
        .contains(lost, "net.Iris.UseIrisReplication=1", "None was run against an engine")
        .doesNotContain("<script");
  }

  @Test
  void theCallsCoverGroupsAndDependentsAndAreMarkedAsNotCompiled() {
    Map.of(
            "ambush",
            "AddExclusionFilterGroup",
            "teams",
            "AddInclusionFilterGroup",
            "weapon-pickup",
            "FReplicationSystemUtil::AddDependentActor")
        .forEach(
            (sample, call) ->
                assertThat(
                        convert("sample-scenes/" + sample + ".json", "--to", "iris", "--ticks", "1")
                            .out())
                    .containsSubsequence(UnrealSteps.NOT_COMPILED, call));
  }

  @Test
  void theJsonHasTheLists() throws IOException {
    JsonNode json =
        new ObjectMapper()
            .readTree(
                convert(
                        "sample-scenes/lost-multicast.json",
                        "--to",
                        "iris",
                        "--ticks",
                        "120",
                        "--json")
                    .out());
    assertThat(json.at("/rpcsGained/0/name").asText()).isEqualTo("Slam");
    assertThat(json.at("/lost").toString()).isEqualTo("[]");
    assertThat(json.at("/unreal/ini").toString()).contains("UseIrisReplication=1");
  }

  @ParameterizedTest
  @CsvSource({
    "iris-stutter, iris, 5, under Iris already",
    "ambush, legacy, 5, --to",
    "ambush, iris, 0, --ticks"
  })
  void badInputIsRefused(String sample, String to, String ticks, String message) {
    Invocation result = convert("sample-scenes/" + sample + ".json", "--to", to, "--ticks", ticks);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
    assertThat(result.out()).isEmpty();
  }

  private static Invocation convert(String... args) {
    return Invocation.of(Stream.concat(Stream.of("convert"), Stream.of(args)).toArray());
  }
}
