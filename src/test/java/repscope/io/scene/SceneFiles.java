package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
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

  /**
   * A scene or lesson file with everything moved 100,000 along X, where a place that is never
   * recorded shows.
   */
  public static byte[] farFromTheOrigin(Path file) throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    JsonNode json = mapper.readTree(file.toFile());
    for (String field : List.of("at", "viewAt", "points", "area", "bounds", "walls")) {
      json.findValues(field).forEach(SceneFiles::move);
    }
    return mapper.writeValueAsBytes(json);
  }

  private static void move(JsonNode json) {
    if (json instanceof ArrayNode position && position.path(0).isNumber()) {
      position.set(0, position.get(0).asInt() + 100_000);
    } else {
      json.forEach(SceneFiles::move);
    }
  }
}
