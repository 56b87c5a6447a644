package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands and scenes that the README and the manual show. */
class ManualTest {
  /** The files that the manual's examples suppose the reader to have. */
  private static final Map<String, String> STAND_INS =
      Map.of(
          "server.log",
          "print-all.log",
          "DefaultGame.ini",
          "DefaultGame.ini",
          "DefaultGameplayTags.ini",
          "DefaultGame.ini");

  @TempDir Path folder;

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(
              Stream.of(Path.of("README.md")),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  private static List<MatchResult> find(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().toList();
  }

  private static List<String> blocks(Path page, String language) throws IOException {
    return find("(?s)```" + language + "\n(.*?)```", Files.readString(page)).stream()
        .map(block -> block.group(1))
        .toList();
  }

  private static String allBlocks(String language) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Path page : pages()) {
      blocks(page, language).forEach(text::append);
    }
    return text.toString();
  }

  /** Without what differs between machines: path separators and measured milliseconds. */
  private static String steady(String output) {
    return output.replace('\\', '/').replaceAll(" +\\d+\\.\\d{3}\\b", " TIME");
  }

  private Invocation run(String line) {
    return Invocation.of(
        Stream.of(line.strip().split(" +"))
            .map(
                word -> {
                  if (STAND_INS.containsKey(word)) {
                    return Path.of("src/test/resources/unreal", STAND_INS.get(word));
                  }
                  return word.matches("[\\w-]+\\.(json|rsrec|html)") ? folder.resolve(word) : word;
                })
            .toArray());
  }

  @Test
  void eachCommandShownWithItsOutputPrintsThat() throws IOException {
    List<MatchResult> examples =
        find("(?m)^\\$ repscope (.*)\n((?:(?!\\$ ).*\n)*)", allBlocks("console"));

    assertThat(examples)
        .isNotEmpty()
        .allSatisfy(
            example ->
                assertThat(steady(run(example.group(1)).out()))
                    .as(example.group(1))
                    .isEqualTo(steady(example.group(2))));
  }

  @Test
  void eachOtherCommandSucceeds() throws IOException {
    // The benchmarks are left out, as they take minutes.
    List<MatchResult> examples =
        find("(?m)^repscope (?!.*battle-royale)([^|#>\n]*)", allBlocks("sh"));

    assertThat(examples)
        .isNotEmpty()
        .allSatisfy(
            example -> {
              Invocation result = run(example.group(1));
              assertThat(result.status()).as(example.group(1) + "\n" + result.err()).isZero();
            });
  }

  @Test
  void eachScenePasses() throws IOException {
    List<String> scenes = new ArrayList<>(blocks(Path.of("docs/scene-format.md"), "json"));
    scenes.addAll(blocks(Path.of("README.md"), "json"));
    assertThat(scenes).isNotEmpty();
    for (String scene : scenes) {
      Invocation run =
          Invocation.of("run", Files.writeString(folder.resolve("example.json"), scene));
      assertThat(run.status()).as(run.out() + run.err()).isZero();
    }
  }

  @Test
  void eachLinkLeadsToAFileAndAHeadingThatExist() throws IOException {
    List<String> broken = new ArrayList<>();
    for (Path page : pages()) {
      for (MatchResult link : find("\\]\\((?!http)([^)#]*)#?([^)]*)\\)", Files.readString(page))) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        if (!Files.exists(target)
            || (!link.group(2).isEmpty() && !anchors(target).contains(link.group(2)))) {
          broken.add(page + ": " + link.group());
        }
      }
    }
    assertThat(broken).isEmpty();
  }

  private static List<String> anchors(Path page) throws IOException {
    return find("(?m)^#+ (.*)", Files.readString(page)).stream()
        .map(
            heading ->
                heading
                    .group(1)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\w -]", "")
                    .replace(' ', '-'))
        .toList();
  }
}
