package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands and scenes that the manual shows do what it says. */
class CommandsManualTest {
  private static List<String> blocks(String page, String language) throws IOException {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(Files.readString(Path.of("docs", page)))
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  @Test
  void eachCommandPrintsWhatIsShown() throws IOException {
    List<MatchResult> examples =
        Pattern.compile("(?m)^\\$ repscope (.*)\n((?:(?!\\$ ).*\n)*)")
            .matcher(String.join("", blocks("commands.md", "console")))
            .results()
            .toList();
    assertThat(examples).isNotEmpty();
    for (MatchResult example : examples) {
      assertThat(Invocation.of((Object[]) example.group(1).split(" ", -1)).out().replace('\\', '/'))
          .as(example.group(1))
          .isEqualTo(example.group(2));
    }
  }

  @Test
  void eachScenePasses(@TempDir Path folder) throws IOException {
    List<String> scenes = blocks("scene-format.md", "json");
    assertThat(scenes).isNotEmpty();
    for (String scene : scenes) {
      Invocation run =
          Invocation.of("run", Files.writeString(folder.resolve("example.json"), scene));
      assertThat(run.status()).as(run.out() + run.err()).isZero();
    }
  }
}
