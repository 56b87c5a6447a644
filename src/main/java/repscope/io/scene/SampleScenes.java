package repscope.io.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.file.BundledFiles;
import repscope.io.json.FaultCollector;
import repscope.io.json.JsonSource;
import repscope.io.json.LocatedJson;
import repscope.util.Names;

/** The sample scenes in the jar, in the teaching order of {@code sample-scenes/index.txt}. */
public final class SampleScenes {
  private static final String FOLDER = "/sample-scenes/";

  /** One bundled scene. Its id is its file's name without {@code .json}. */
  public record Sample(String id, String name) {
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

  /** Each is parsed but not read as a scene, so that listing a large sample costs nothing. */
  private static final List<Sample> ALL =
      BundledFiles.index(FOLDER)
          .map(id -> new Sample(id, parse(id).value().path("name").asText(id)))
          .toList();

  private SampleScenes() {}

  /** Every sample. The first is the opening scene. */
  public static List<Sample> all() {
    return ALL;
  }

  public static @Nullable Sample find(String id) {
    return ALL.stream().filter(sample -> Names.same(sample.id(), id)).findFirst().orElse(null);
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
