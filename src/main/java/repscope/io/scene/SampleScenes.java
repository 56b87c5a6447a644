package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.file.BundledFiles;
import repscope.io.json.FaultCollector;
import repscope.io.json.JsonSource;
import repscope.io.json.LocatedJson;
import repscope.util.Names;

/**
 * The sample scenes inside the jar. {@code sample-scenes/index.txt} lists them in teaching order.
 */
public final class SampleScenes {
  private static final String FOLDER = "/sample-scenes/";

  /**
   * One bundled scene.
   *
   * @param id its file's name without {@code .json}
   * @param hint one line on what to try
   */
  public record Sample(String id, String name, String hint) {
    public String fileName() {
      return id + ".json";
    }

    /** The file as it is bundled. */
    public byte[] bytes() {
      return BundledFiles.bytes(FOLDER + fileName());
    }

    public SceneDocument load() {
      try {
        return SceneReader.read(fileName(), bytes());
      } catch (BadInputException e) {
        throw new IllegalStateException("a bundled sample is broken: " + e.getMessage(), e);
      }
    }
  }

  private static final List<Sample> ALL =
      BundledFiles.index(FOLDER).map(SampleScenes::describe).toList();

  private SampleScenes() {}

  /** Every sample. The first is the opening scene. */
  public static List<Sample> all() {
    return ALL;
  }

  public static @Nullable Sample find(String id) {
    return ALL.stream().filter(sample -> Names.same(sample.id(), id)).findFirst().orElse(null);
  }

  /** Parses without reading the scene, so that listing a large sample costs nothing. */
  private static Sample describe(String id) {
    JsonNode json = parse(id).value();
    return new Sample(id, json.path("name").asText(id), json.path("hint").asText());
  }

  static LocatedJson parse(String id) {
    try {
      String file = id + ".json";
      return JsonSource.parse(file, BundledFiles.text(FOLDER + file), FaultCollector.ignored());
    } catch (BadInputException e) {
      throw new IllegalStateException("a bundled sample is broken: " + e.getMessage(), e);
    }
  }
}
