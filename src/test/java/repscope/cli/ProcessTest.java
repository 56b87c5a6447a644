package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * What only a real process shows: its locale, its heap, its display and the classes that it loads.
 */
@EnabledOnOs(OS.LINUX)
class ProcessTest {
  @TempDir Path folder;

  private Invocation launch(String javaOption, String... args) throws Exception {
    List<String> line =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                javaOption,
                "-cp",
                System.getProperty("java.class.path"),
                "repscope.Main"));
    line.addAll(List.of(args));
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    ProcessBuilder builder =
        new ProcessBuilder(line).redirectOutput(out.toFile()).redirectError(err.toFile());
    builder.environment().remove("DISPLAY");
    builder.environment().put("LC_ALL", "C");
    return new Invocation(builder.start().waitFor(), Files.readString(out), Files.readString(err));
  }

  @Test
  void aCommandWritesUtf8InAnyLocaleAndLoadsNoJavaFx() throws Exception {
    Path scene =
        Files.writeString(folder.resolve("scene.json"), "{\"actors\": [{\"name\": \"Bär大\"}]}");
    Path classes = folder.resolve("classes.log");
    assertThat(
            launch("-Xlog:class+load:file=" + classes, "trace", scene.toString(), "--ticks", "1")
                .out())
        .contains("Bär大");
    assertThat(Files.readString(classes))
        .contains(" repscope.sim.Simulation ")
        .doesNotContain(" javafx.");
  }

  @Test
  void withNoDisplayItNamesTheCommandsThatNeedNone() throws Exception {
    Invocation run = launch("-Xmx64m");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("there is no display", "run, trace, print");
  }

  @Test
  void runningOutOfMemoryGivesAdviceAndNoStackTrace() throws Exception {
    Path scene =
        Files.writeString(
            folder.resolve("scene.json"),
            "{\"crowds\": {\"actors\": [{\"name\": \"R\", \"count\": 2000000, \"area\": [[0, 0], [9, 9]]}]}}");
    Invocation run = launch("-Xmx32m", "trace", scene.toString(), "--ticks", "1");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("out of memory", "-Xmx").doesNotContain("\tat ");
  }
}
