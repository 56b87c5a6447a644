package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import repscope.io.scene.SceneFiles;

class CommandLineTest {
  private static final String AMBUSH = "sample-scenes/ambush.json";

  @TempDir Path folder;

  private Path scene(String json) throws IOException {
    return Files.writeString(folder.resolve("scene.json"), json.replace('\'', '"'));
  }

  @ParameterizedTest
  @MethodSource("repscope.io.scene.SceneFiles#passing")
  void everyAcceptanceSceneAndSamplePasses(Path file) {
    Invocation run = Invocation.of("run", file);
    assertThat(run.out() + run.err()).startsWith("ok").contains("held").doesNotContain("note:");
    assertThat(run.status()).isZero();
  }

  @Test
  void aFailureGivesItsLineAndTickAndAFailedStepIsNoted() throws IOException {
    Path file =
        scene(
            """
        {'clients': [{'name': 'Red'}], 'actors': [{'name': 'Box'}],
         'script': [{'tick': 5, 'do': 'destroy', 'actor': 'Box'}, {'tick': 6, 'do': 'flush', 'actor': 'Box'}],
         'expect': [{'tick': 3, 'until': 9, 'client': 'Red', 'has': ['Box']}]}""");
    Invocation run = Invocation.of("run", file);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "1 of 1 expectation failed",
            file + ":3: tick 5: Red should have Box",
            "note: tick 6: The step flush failed");
  }

  @Test
  void aRefusedFileDoesNotStopTheOthers() throws IOException {
    Path file = scene("{'actors': [\n{'name': 'A', 'class': 'Pwan'}]}");
    Invocation run = Invocation.of("run", file, AMBUSH);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().strip())
        .isEqualTo(file + ":2:15: unknown class \"Pwan\"; did you mean \"Pawn\"?");
    assertThat(run.out()).endsWith("1 passed, 0 failed, 1 refused\n");
  }

  @Test
  void aSceneWithNoExpectationsSaysSo() throws IOException {
    Invocation run = Invocation.of("run", scene("{'actors': []}"));
    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("no expectations");
  }

  @Test
  void aTraceLineHoldsTheServerAndTheClients() throws IOException {
    Path file =
        scene(
            """
        {'graph': {'nodes': [{'name': 'All', 'type': 'actorList'}], 'routes': [{'to': ['All']}]},
         'clients': [{'name': 'Red'}, {'name': 'Late', 'joinTick': 9}],
         'actors': [{'name': 'Bär', 'at': [30000, 0], 'class': 'Info', 'tags': ['A.B'], 'properties': {'Motto': '大\\n'}, 'subobjects': [{'name': 'Potion', 'properties': {'Charges': 3}}]}],
         'script': [{'tick': 2, 'do': 'rpc', 'actor': 'Bär', 'name': 'Shout', 'kind': 'multicast'}, {'tick': 2, 'do': 'rpc', 'actor': 'Bär', 'name': 'Psst', 'kind': 'client'}]}""");
    List<JsonNode> lines = Invocation.of("trace", file, "--ticks", 3).json();
    assertThat(lines).hasSize(3);
    assertThat(lines.get(0))
        .isEqualTo(
            new ObjectMapper()
                .readTree(
                    """
        {'tick': 1, 'cost': {'relevancyChecks': 0, 'nodeGathers': 1, 'actorsConsidered': 1},
         'actors': {'Bär': {'class': 'Info', 'at': [30000, 0, 0], 'tags': ['A.B'], 'abilities': [], 'properties': {'Motto': '大\\n'}}},
         'clients': {'Red': {'team': null, 'gathered': {'All': ['Bär']}, 'scores': {'Bär': 0.95}, 'sent': ['Bär'], 'fastSent': [], 'bytes': BYTES, 'channels': 1, 'rpcs': [],
           'has': {'Bär': {'at': [30000, 0, 0], 'tags': ['A.B'], 'properties': {'Motto': '大\\n'}, 'subobjects': {'Potion': {'Charges': 3}}, 'presence': 'has'}}}},
         'problems': []}"""
                        .replace('\'', '"')
                        .replace("BYTES", lines.get(0).at("/clients/Red/bytes").asText())));
    assertThat(lines.get(0).at("/clients/Red/bytes").asInt()).isPositive();
    assertThat(lines.get(1).at("/clients/Red/rpcs"))
        .hasToString("[{\"actor\":\"Bär\",\"name\":\"Shout\"}]");
    assertThat(lines.get(1).get("problems").findValuesAsText("code"))
        .containsExactly("noOwningConnection");
    assertThat(lines.get(2).get("problems")).isEmpty();
  }

  @Test
  void aLaterStartPrintsTheSameLines() {
    List<String> all =
        Invocation.of("trace", SceneFiles.EVERYTHING, "--ticks", 40).out().lines().toList();
    assertThat(all).hasSize(40);
    assertThat(
            Invocation.of("trace", SceneFiles.EVERYTHING, "--from", 38, "--ticks", 40)
                .out()
                .lines())
        .containsExactlyElementsOf(all.subList(37, 40));
  }

  @Test
  void aPresetTakesThePlaceOfTheScenesGraph() throws IOException {
    JsonNode line =
        Invocation.of("trace", "sample-scenes/counting.json", "--ticks", 1, "--graph", "Legacy")
            .json()
            .get(0);
    assertThat(line.at("/cost/relevancyChecks").asInt()).isEqualTo(20);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "trce sample-scenes/ambush.json --ticks 3 | did you mean \"trace\"?",
        "prnt | did you mean \"print\"?",
        "nothing.json | nothing.json: cannot be read: no such file",
        "run | Missing required parameter: 'SCENE'",
        "run sample-scenes | this is a folder",
        "run sample-scenes/ambush.json --graph lyre | did you mean \"lyra\"?",
        "trace sample-scenes/ambush.json | Missing required option: '--ticks=N'",
        "trace sample-scenes/ambush.json --ticks -1 | \"-1\" is not a whole number from 0 to 10000000",
        "trace sample-scenes/ambush.json --ticks 3 --from 4 | --from 4 is after the last tick, 3",
        "print sample-scenes/ambush.json --tick 1 --client Blu1 | did you mean \"Blue1\"?",
        "print sample-scenes/teams.json --tick 1 --client blue2 | Blue2 is not connected in tick 1"
      })
  void wrongUsageNamesItsCause(String line, String cause) {
    Invocation run = Invocation.of((Object[]) line.split(" ", -1));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(cause).doesNotContain("Exception");
  }

  @Test
  void everyCommandHasHelpAndAVersion() {
    assertThat(Invocation.of("--help").out()).contains("run", "trace", "print");
    for (String command : List.of("run", "trace", "print")) {
      assertThat(Invocation.of(command, "--help").out())
          .startsWith("Usage: repscope " + command)
          .contains("--graph", "lyra");
      assertThat(Invocation.of(command, "--version").out()).startsWith("RepScope ");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Broken pipe, 0, ''",
    "No space left on device, 2, repscope: cannot write the output: No space left on device"
  })
  void aTraceStopsWhenItsOutputFails(String failure, int status, String message) {
    OutputStream broken =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException(failure);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertThat(Cli.run(broken, err, "trace", AMBUSH, "--ticks", "10000000")).isEqualTo(status);
    assertThat(err.toString(StandardCharsets.UTF_8).strip()).isEqualTo(message);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aNameThatNoFileCanHaveIsRefusedInPlainWords() {
    // No locale can encode half a surrogate pair, just as the POSIX locale cannot encode an accent.
    Invocation refused = Invocation.of("run", "caf" + (char) 0xd800 + ".json");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err())
        .contains("cannot be a file's name here; try a UTF-8 locale")
        .doesNotContain("Exception");
  }
}
