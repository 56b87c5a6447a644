package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.file.TextFile;
import repscope.io.json.FaultCollector;
import repscope.io.json.JsonSource;
import repscope.io.json.LocatedJson;
import repscope.model.ability.ActionShapes;
import repscope.model.command.Command;
import repscope.model.command.CommandShapes;
import repscope.model.command.ScriptStep;
import repscope.model.format.FormatLimits;
import repscope.model.format.Shape;
import repscope.model.scene.Expectation;
import repscope.model.scene.ExpectationShapes;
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

  /**
   * Reads a tree. Its lines are those of {@link SceneWriter#text}, which is how it would be saved.
   */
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

  /** Reads one expectation, taking its names as they are. */
  public static Expectation expectation(String fileName, int line, JsonNode json)
      throws BadInputException {
    return (Expectation)
        alone(fileName, line, JsonText.compact(json), ExpectationShapes.EXPECTATION);
  }

  /** The words that {@code do} takes in a command. */
  public static List<String> commandWords() {
    return CommandShapes.ALL.stream().map(Shape::name).toList();
  }

  /** The words that {@code do} takes in an ability's action. */
  public static List<String> actionWords() {
    return ActionShapes.ALL.stream().map(Shape::name).toList();
  }

  private static SceneDocument readText(String fileName, String text, boolean forForm)
      throws BadInputException {
    FaultCollector faults = new FaultCollector(fileName, forForm);
    LocatedJson root = JsonSource.parse(fileName, text, faults);
    refuseNewer(fileName, root);
    SceneSymbols scope = new SceneSymbols();
    String stem = fileName.replaceAll("^.*[/\\\\]|\\.[^./\\\\]*$", "");
    input(root, "a scene", FaultCollector.ignored(), scope)
        .object("a scene", f -> SceneRules.scene(f, stem));
    scope.complete();
    Scene scene =
        input(root, "a scene", faults, scope).object("a scene", f -> SceneRules.scene(f, stem));
    scope.reportCycles();
    faults.check();
    return new SceneDocument(fileName, scene, root, JsonSource.hasComments(text));
  }

  /** The other faults of a newer file would mislead, so only its version is reported. */
  private static void refuseNewer(String fileName, LocatedJson root) throws BadInputException {
    LocatedJson version = root.field("version");
    if (version != null && version.value().doubleValue() > FormatLimits.VERSION) {
      throw new BadInputException(
          fileName,
          version.line(),
          "the scene is in format version "
              + version.value().asText()
              + ", and this RepScope reads version "
              + FormatLimits.VERSION
              + "; open it with a newer RepScope");
    }
  }

  private static ValueReader input(
      LocatedJson root, String what, FaultCollector faults, SceneSymbols scope) {
    if (root.value().isNull()) {
      faults.add(root, what + " must be an object in { }, not null");
    }
    return new ValueReader(root, what, faults, scope);
  }

  private static Object alone(String fileName, int line, String text, Shape shape)
      throws BadInputException {
    try {
      FaultCollector faults = new FaultCollector(fileName);
      Object result =
          ShapeReader.read(
              shape,
              input(
                  JsonSource.parse(fileName, text, faults),
                  shape.phrase(),
                  faults,
                  new SceneSymbols()));
      faults.check();
      return result;
    } catch (BadInputException e) {
      throw new BadInputException(
          e.faults().stream()
              .map(fault -> new BadInputException.Fault(fileName, line, 0, fault.cause()))
              .toList());
    }
  }
}
