package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.function.Function;
import repscope.io.file.BadInputException;
import repscope.io.file.BadInputException.Fault;
import repscope.io.file.JsonText;
import repscope.io.file.TextFile;
import repscope.io.json.FaultCollector;
import repscope.io.json.JsonSource;
import repscope.io.json.LocatedJson;
import repscope.model.command.Command;
import repscope.model.command.CommandShapes;
import repscope.model.command.ScriptStep;
import repscope.model.format.FormatLimits;
import repscope.model.format.Shape;
import repscope.model.scene.Scene;

/** Reads scene files and single commands. Bad input is refused with a list of all its faults. */
public final class SceneReader {
  private SceneReader() {}

  public static SceneDocument read(Path file) throws BadInputException {
    return read(file.toString(), TextFile.read(file));
  }

  public static SceneDocument read(String fileName, byte[] bytes) throws BadInputException {
    return readText(fileName, TextFile.decode(fileName, bytes), false);
  }

  /** Reads the text of a scene that was typed into forms. Its messages name no lines. */
  public static SceneDocument readDraft(String fileName, byte[] bytes) throws BadInputException {
    return readText(fileName, TextFile.decode(fileName, bytes), true);
  }

  /** Reads a tree. Its lines are those that it would have if it were saved. */
  public static SceneDocument read(String fileName, JsonNode json) throws BadInputException {
    return readText(fileName, JsonText.pretty(json), false);
  }

  /**
   * Reads one command, such as {@code {"do": "flush", "actor": "Box"}}. With no scene to look in,
   * its names are taken as they are.
   *
   * @param line the line that any fault is reported at, or 0
   */
  public static Command command(String fileName, int line, JsonNode json) throws BadInputException {
    return command(fileName, line, JsonText.compact(json));
  }

  /** Reads one command from JSON text. */
  public static Command command(String fileName, int line, String json) throws BadInputException {
    return (Command) alone(fileName, line, json, CommandShapes.COMMAND);
  }

  /** Reads one command that has a {@code tick}. */
  public static ScriptStep step(String fileName, int line, JsonNode json) throws BadInputException {
    return (ScriptStep) alone(fileName, line, JsonText.compact(json), CommandShapes.STEP);
  }

  /**
   * Reads a file that holds a scene among other things, such as a lesson. Its commands and names
   * are checked against that scene.
   */
  public static <T> T readEmbedding(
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
    return readTwice(root, what, faults, read);
  }

  private static SceneDocument readText(String fileName, String text, boolean forForm)
      throws BadInputException {
    FaultCollector faults = new FaultCollector(fileName, forForm);
    LocatedJson root = parse(fileName, text, "a scene", faults);
    refuseNewer(fileName, root);
    String stem = fileName.replaceAll("^.*[/\\\\]|\\.[^./\\\\]*$", "");
    Scene scene = readTwice(root, "a scene", faults, fields -> SceneRules.scene(fields, stem));
    return new SceneDocument(fileName, scene, root, JsonSource.hasComments(text));
  }

  /** Reads a file's top object twice, so that a name may be used above its declaration. */
  private static <T> T readTwice(
      LocatedJson root, String what, FaultCollector faults, Function<ObjectReader, T> read)
      throws BadInputException {
    SceneSymbols scope = new SceneSymbols();
    new ValueReader(root, what, FaultCollector.ignored(), scope).object(what, read);
    scope.complete();
    T result = new ValueReader(root, what, faults, scope).object(what, read);
    scope.reportCycles();
    faults.check();
    return result;
  }

  /** The other faults of a newer file would mislead, so only its version is reported. */
  private static void refuseNewer(String fileName, LocatedJson root) throws BadInputException {
    LocatedJson version = root.field("version");
    if (version != null && version.value().doubleValue() > FormatLimits.VERSION) {
      String cause = FormatLimits.tooNew("scene", version.value().asText(), FormatLimits.VERSION);
      throw new BadInputException(fileName, version.line(), cause);
    }
  }

  private static LocatedJson parse(String fileName, String text, String what, FaultCollector faults)
      throws BadInputException {
    LocatedJson root = JsonSource.parse(fileName, text, faults);
    if (root.value().isNull()) {
      faults.add(root, what + " must be an object in { }, not null");
    }
    return root;
  }

  /** Reads one object with no scene around it. Every fault is reported at the given line. */
  static Object alone(String fileName, int line, String text, Shape shape)
      throws BadInputException {
    try {
      FaultCollector faults = new FaultCollector(fileName);
      LocatedJson root = parse(fileName, text, shape.phrase(), faults);
      Object result =
          new ValueReader(root, shape.phrase(), faults, new SceneSymbols()).object(shape);
      faults.check();
      return result;
    } catch (BadInputException e) {
      throw new BadInputException(
          e.faults().stream().map(fault -> new Fault(fileName, line, fault.cause())).toList());
    }
  }
}
