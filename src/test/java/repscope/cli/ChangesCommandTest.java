package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangesCommandTest {
  private static final String SCENE =
      "{\"version\": 2, \"classes\": {\"Pawn\": {\"cullDistance\": %s}}, \"actors\": [{\"name\": \"Hero\"}]}";

  @TempDir Path folder;

  private Path file(String name, int cullDistance) throws IOException {
    return Files.writeString(folder.resolve(name), SCENE.formatted(cullDistance));
  }

  @Test
  void listsEachChangeAsTextAndAsJson() throws IOException {
    Path before = file("a.json", 100);
    Path after = file("b.json", 200);
    assertThat(Invocation.of("changes", before, after).out())
        .startsWith("Class Pawn: cullDistance from 100 to 200\n")
        .contains("    Net.RepGraph.SetClassCullDistance Pawn 200\n")
        .endsWith("\n1 change\n");
    JsonNode json = Invocation.of("changes", before, after, "--json").json().get(0);
    assertThat(json.at("/changes/0/unreal").fieldNames())
        .toIterable()
        .containsExactly("console", "ini", "cpp");
    assertThat(json.at("/unreal/console/0").asText())
        .isEqualTo("Net.RepGraph.SetClassCullDistance Pawn 200");
  }

  @Test
  void aCopyHasNoChangesAndAMissingFileIsBadInput() throws IOException {
    assertThat(Invocation.of("changes", file("a.json", 1), file("b.json", 1)))
        .isEqualTo(new Invocation(0, "no changes\n", ""));
    assertThat(Invocation.of("changes", file("a.json", 1), folder.resolve("none.json")).status())
        .isEqualTo(2);
  }

  @Test
  void fixesAndFindingsHaveTheirLines() throws IOException {
    JsonNode why =
        Invocation.of(
                "why",
                "sample-scenes/culled-teammate.json",
                "--tick",
                30,
                "--client",
                "Red1",
                "--actor",
                "Sniper",
                "--json")
            .json()
            .get(0);
    assertThat(why.get("fixes"))
        .isNotEmpty()
        .allMatch(fix -> fix.at("/unreal/cpp/0").asText().startsWith("// Not compiled"));
    JsonNode lint = Invocation.of("lint", "sample-scenes/moved-prop.json", "--json").json().get(0);
    assertThat(lint.at("/problems/0/unreal/ini/2").asText())
        .endsWith("ClassNodeMapping=Spatialize_Dynamic)");
  }
}
