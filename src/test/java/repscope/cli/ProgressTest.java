package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgressTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run SCENE",
        "trace SCENE --ticks 4",
        "why SCENE --tick 4 --client C --actor Far",
        "audit SCENE --ticks 4",
        "record SCENE --ticks 4 -o OUT",
        "import src/test/resources/cases/import/two-connections.log --scene OUT"
      })
  void showsOnATerminalAndLeavesTheOutputAlone(String line) throws IOException {
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    ByteArrayOutputStream quiet = new ByteArrayOutputStream();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    assertThat(Cli.run(plain, quiet, args(line))).isZero();
    assertThat(Cli.runOnTerminal(out, terminal, false, args(line))).isZero();
    assertThat(out.toByteArray()).isEqualTo(plain.toByteArray());
    assertThat(quiet.size()).isZero();
    assertThat(terminal.toString(StandardCharsets.UTF_8))
        .contains("%")
        .endsWith(" \r")
        .doesNotContain("\n");
  }

  @Test
  void doesNotMixWithATraceOnTheTerminal() throws IOException {
    ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    Cli.runOnTerminal(terminal, terminal, true, args("trace SCENE --ticks 4"));
    assertThat(terminal.toString(StandardCharsets.UTF_8)).hasLineCount(4).doesNotContain("\r");
  }

  private String[] args(String line) throws IOException {
    String json =
        "{'graph':'invisibility','clients':[{'name':'C'}],'actors':[{'name':'Far','at':[90000,0]}],'expect':[{'tick':4,'client':'C','lacks':['Far']}]}";
    Map<String, String> files =
        Map.of(
            "SCENE",
            Files.writeString(folder.resolve("scene.json"), json.replace('\'', '"')).toString(),
            "OUT",
            folder.resolve("out.json").toString());
    return Stream.of(line.split(" "))
        .map(word -> files.getOrDefault(word, word))
        .toArray(String[]::new);
  }
}
