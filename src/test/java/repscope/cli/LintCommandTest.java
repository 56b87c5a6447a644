package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** {@code repscope lint} fails only on an error, and names each problem's line. */
class LintCommandTest {
  @Test
  void anErrorFailsAndAWarningDoesNot() {
    assertThat(Invocation.of("lint", "sample-scenes/owner-only-inventory.json").status())
        .isEqualTo(1);
    assertThat(
            Invocation.of("lint", "sample-scenes/owner-only-inventory.json", "--graph", "basic")
                .status())
        .isZero();
    Invocation warned = Invocation.of("lint", "sample-scenes/flicker.json");
    assertThat(warned.status()).isZero();
    assertThat(warned.out())
        .contains("warning slowerThanTimeout", "Raise perTick to 2", "0 errors, 1 warning");
  }

  @Test
  void jsonGivesTheLineOfTheTrap() throws IOException {
    Path file = Path.of("sample-scenes/moved-prop.json");
    JsonNode problem = Invocation.of("lint", file, "--json").json().get(0).at("/problems/0");
    assertThat(problem.get("code").asText()).isEqualTo("staticMover");
    assertThat(Files.readAllLines(file).get(problem.get("line").asInt() - 1))
        .contains("\"static\"");
  }
}
