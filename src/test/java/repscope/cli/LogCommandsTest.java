package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.unreal.run.LogText;

/** {@code trace}, {@code print} and {@code why} on logs and traces. */
class LogCommandsTest {
  private static final String THIRTY = "src/test/resources/cases/import/thirty-frames.log";
  @TempDir Path folder;

  private static JsonNode json(Object... arguments) throws IOException {
    Invocation run = Invocation.of(arguments);
    assertThat(run.err()).isEmpty();
    return new ObjectMapper().readTree(run.out());
  }

  private Path pistolLog() throws IOException {
    return Files.writeString(
        folder.resolve("server.log"),
        LogText.pistol(1200, 1205) + LogText.pistol(20_000_000, 20_000_000));
  }

  @Test
  void importAndWhyGiveOneHistory() throws IOException {
    JsonNode why = json("import", THIRTY, "--actor", "Musket_0", "--json").get("why");
    assertThat(
            Stream.of("frames", "passed", "skipped", "every")
                .map(key -> why.get("history").get(key).asInt()))
        .containsExactly(30, 10, 0, 3);
    assertThat(why.get("sentence").asText())
        .contains("passed in 10 of 30 frames, every third: buckets");
    assertThat(why.get("next").toString()).doesNotContain("PrintAll 30");
    assertThat(json("why", THIRTY, "--client", "0", "--actor", "Musket_0", "--json").get("history"))
        .isEqualTo(why.get("history"));
  }

  @Test
  void whyTakesAFrameNumberAndSaysWhatItCannotTell() throws IOException {
    assertThat(
            json(
                    "why",
                    pistolLog(),
                    "--tick",
                    "1203",
                    "--client",
                    "2",
                    "--actor",
                    "Pistol_0",
                    "--json")
                .get("has")
                .asBoolean())
        .isTrue();
    JsonNode other =
        json(
            "why",
            pistolLog(),
            "--tick",
            "20000000",
            "--client",
            "PlayerController_1",
            "--actor",
            "Pistol_0",
            "--json");
    assertThat(Stream.of("has", "presence", "reason").map(key -> other.get(key).asText()))
        .containsExactly("null", "unknown", "notInLog");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--tick 1300 --client 2 --actor Pistol_0 | the nearest are 1205 and 20000000",
        "--tick 3 --client 2 --actor Pistol_0 | its frames are from 1200 to 20000000",
        "--client 3 --actor Pistol_0 | there is no connection \"3\"",
        "--client 2 --actor pistol | did you mean Pistol_0?",
        "--client 2 --actor Pistol_0 --graph basic | --graph needs a scene"
      })
  void aBadQuestionIsRefused(String options, String message) throws IOException {
    Invocation run =
        Invocation.of(
            Stream.concat(Stream.of("why", pistolLog()), Stream.of(options.split(" ", -1)))
                .toArray());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @Test
  void printNamesAConnectionByItsPlayer() throws IOException {
    assertThat(Invocation.of("print", pistolLog(), "--tick", "1201", "--client", "1").out())
        .contains("Pistol_0", "Connection: PlayerController_1")
        .doesNotContain("Hero_2");
  }

  @Test
  void aTraceOfATraceIsTheSame() throws IOException {
    String trace = Invocation.of("trace", "sample-scenes/invisibility.json", "--ticks", "70").out();
    assertThat(Invocation.of("trace", Files.writeString(folder.resolve("run.jsonl"), trace)).out())
        .isEqualTo(trace);
  }

  @Test
  void theManualsLeastTraceIsRead() throws IOException {
    String lines =
        Files.readString(Path.of("docs/logs-as-runs.md"))
            .lines()
            .filter(line -> line.startsWith("{\"tick\""))
            .collect(Collectors.joining("\n", "", "\nnonsense\n"));
    Invocation run =
        Invocation.of(
            "why",
            Files.writeString(folder.resolve("game.jsonl"), lines),
            "--client",
            "Ann",
            "--actor",
            "Pistol");
    assertThat(run.out())
        .startsWith(
            "Ann lacks Pistol. It was lost at frame 102. The client had it in 2 of 3 frames.");
    assertThat(run.err())
        .contains("game.jsonl:4: warning: the line is passed over: it is not valid JSON");
  }

  @Test
  void aBadFirstLineOfATraceIsPassedOver() throws IOException {
    String line = "{\"tick\":1,\"actors\":{},\"clients\":{}}\n";
    Invocation run =
        Invocation.of(
            "trace", Files.writeString(folder.resolve("game.jsonl"), "// exported\n" + line));
    assertThat(run.out()).isEqualTo(line);
    assertThat(run.err()).contains("game.jsonl:1: warning");
  }
}
