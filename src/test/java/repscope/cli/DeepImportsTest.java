package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Deeply nested logs and settings go through every {@code import} flag without overflowing the
 * stack.
 */
class DeepImportsTest {
  private static final int DEPTH = 10_000;

  @TempDir static Path folder;
  private static Path log;
  private static Path ini;

  @BeforeAll
  static void writeFiles() throws IOException {
    log = folder.resolve("deep.log");
    try (BufferedWriter out = Files.newBufferedWriter(log)) {
      for (int depth = 0; depth < DEPTH; depth++) {
        out.write(" ".repeat(depth) + "ReplicationGraphNode_ActorList_" + depth + "\n");
      }
      out.write(" ".repeat(DEPTH) + "World [1 Actors] Fence_1\nConnection: NULL\n");
    }
    String nested = "(A=".repeat(DEPTH) + "1" + ")".repeat(DEPTH);
    ini =
        Files.writeString(
            folder.resolve("deep.ini"),
            String.join(
                "\n",
                "[/Script/Game.GameReplicationGraphSettings]",
                "+ClassSettings=(Extra="
                    + nested
                    + ",ActorClass=Fence,ClassNodeMapping=Spatialize_Static)",
                "+ClassSettings=" + "(".repeat(DEPTH),
                "SpatialGridCellSize=" + nested,
                "+GameplayTagList=" + nested));
  }

  @Test
  void aDeepTreeIsFlattenedWithAWarningThatNamesTheLine() {
    assertThat(imported(log).out())
        .contains(
            "ActorList_9999",
            "Fence_1",
            "Warning: Line 102: the tree is more than 100 levels deep");
  }

  @Test
  void theJsonHasEveryNode() throws IOException {
    JsonNode dump = imported(log, "--json", "--dump", 1).json().get(0).at("/dumps/0");
    assertThat(dump.findValuesAsText("name"))
        .filteredOn(name -> name.contains("ActorList"))
        .hasSize(DEPTH);
  }

  @Test
  void theDeepestActorIsFound() {
    assertThat(imported(log, "--actor", "Fence_1", "--connection", 0).out())
        .contains("Held in ActorList_0 › ", "ActorList_9999 › World");
  }

  @Test
  void theSceneCanBeRun() {
    Path scene = folder.resolve("deep.json");
    imported(log, ini, "--scene", scene, "--json");
    assertThat(Invocation.of("print", scene, "--tick", 1).out()).contains("Fence_1");
  }

  @Test
  void deepSettingsAreReadOrListedWithTheirLines() throws IOException {
    JsonNode json = imported(ini, "--json").json().get(0);
    assertThat(json.at("/routes/0/class").asText()).isEqualTo("Fence");
    assertThat(json.get("notUnderstood").findValuesAsText("line")).containsExactly("3", "4", "5");
    assertThat(imported(ini).out()).contains("Route: Fence as Spatialize_Static");
  }

  private static Invocation imported(Object... arguments) {
    Invocation run =
        Invocation.of(Stream.concat(Stream.of("import"), Stream.of(arguments)).toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }
}
