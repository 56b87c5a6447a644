package repscope.io.scene;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import repscope.io.file.BadInputException;

/** The scene files that tests read. */
public final class SceneFiles {
  /** Uses every field, command and action of the format. */
  public static final Path EVERYTHING = Path.of("src/test/resources/format/everything.json");

  private SceneFiles() {}

  /** Every acceptance scene and every sample. */
  public static List<Path> passing() throws IOException {
    try (Stream<Path> acceptance = Files.walk(Path.of("src/test/resources/scenes"));
        Stream<Path> samples = Files.list(Path.of("sample-scenes"))) {
      return Stream.concat(acceptance, samples)
          .filter(file -> file.toString().endsWith(".json"))
          .sorted()
          .toList();
    }
  }

  /** Reads a scene named test.json, written with single quotes for ease. */
  public static SceneDocument read(String json) throws BadInputException {
    return SceneReader.read("test.json", json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
  }
}
