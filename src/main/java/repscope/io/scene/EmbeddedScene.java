package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.Function;
import repscope.io.file.BadInputException;
import repscope.io.file.TextFile;
import repscope.io.json.FaultCollector;
import repscope.io.json.JsonSource;
import repscope.io.json.LocatedJson;

/**
 * Reads a file that holds a scene among other things, such as a lesson. The file's commands and
 * names are checked against that scene, and its faults have the same text and places as a scene's.
 */
public final class EmbeddedScene {
  private EmbeddedScene() {}

  /** Reads the file's top object. */
  public static <T> T readFile(
      String fileName, byte[] bytes, String what, Function<ObjectReader, T> read)
      throws BadInputException {
    FaultCollector faults = new FaultCollector(fileName);
    String text = TextFile.decode(fileName, bytes);
    if (text.isBlank()) {
      throw new BadInputException(fileName, 1, "the file is empty; it should hold " + what);
    }
    LocatedJson root = JsonSource.parse(fileName, text, faults);
    if (!root.value().isObject()) {
      faults.add(root, what + " must be an object in { }");
      faults.check();
    }
    return SceneReader.readTwice(root, what, faults, read);
  }

  /**
   * Reads a scene that is written out, or a sample's id. Either way it returns the scene's JSON.
   */
  public static JsonNode scene(ValueReader in) {
    ValueReader source = in;
    if (in.json().isTextual()) {
      String id =
          in.oneOf("sample", SampleScenes.all().stream().map(SampleScenes.Sample::id).toList());
      if (id == null) {
        return in.json();
      }
      source =
          new ValueReader(SampleScenes.parse(id), "a sample", FaultCollector.ignored(), in.scope());
    }
    source.object("a scene", fields -> SceneRules.scene(fields, ""));
    return source.json();
  }

  /** Reads the name of an RPC that the scene calls. */
  public static String rpc(ValueReader in) {
    return in.scope().rpcs.resolve(in, in.name());
  }
}
