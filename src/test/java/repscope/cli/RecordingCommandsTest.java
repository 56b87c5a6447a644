package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import repscope.model.graph.GraphDef;

class RecordingCommandsTest {
  private static final Path SCENE = Path.of("sample-scenes/starved-link.json");

  @TempDir Path folder;

  private Path recorded() {
    Path file = folder.resolve("a.rsrec");
    assertThat(
            new CommandLine(new RecordCommand())
                .registerConverter(GraphDef.class, GraphOption::preset)
                .execute(SCENE.toString(), "--ticks", "90", "-o", file.toString()))
        .isZero();
    return file;
  }

  @Test
  void aRecordingTracesPrintsAndRunsAsItsSceneDoes() {
    Path file = recorded();
    assertThat(Invocation.of("trace", file, "--ticks", 90))
        .isEqualTo(Invocation.of("trace", SCENE, "--ticks", 90));
    assertThat(Invocation.of("print", file, "--tick", 40))
        .isEqualTo(Invocation.of("print", SCENE, "--tick", 40));
    Invocation run = Invocation.of("run", file);
    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
  }

  @Test
  void aCutAndAChecksumThatDiffersAreWarnedOfWithTheirTicks() throws IOException {
    Path file = recorded();
    String text =
        Files.readString(file)
            .replaceFirst("(\"from\":32,\"every\":1,\"checksums\":\\[\")\\w+", "$100000000");
    Files.writeString(file, text.substring(0, text.length() - 60));
    Invocation trace = Invocation.of("trace", file, "--ticks", 90);
    assertThat(trace.status()).isZero();
    assertThat(trace.out()).hasLineCount(90);
    assertThat(trace.err())
        .contains(
            ":6: warning: the recording is cut off",
            "as far as tick 63",
            "differs from the recorded run at tick 32;");
  }
}
