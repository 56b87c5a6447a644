package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.file.TextFile;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Expectation;
import repscope.model.scene.Scene;

/** Reads scene files, and lone commands. Input that is refused is refused with all its faults. */
public final class SceneReader {
  private SceneReader() {}

  public static SceneDocument read(Path file) throws BadInputException {
    return read(file.toString(), TextFile.read(file));
  }

  public static SceneDocument read(String fileName, byte[] bytes) throws BadInputException {
    return readText(fileName, TextFile.decode(fileName, bytes));
  }

  /**
   * Reads a tree. Its lines are those of {@link SceneWriter#text}, which is how it would be saved.
   */
  public static SceneDocument read(String fileName, JsonNode json) throws BadInputException {
    return readText(fileName, JsonText.pretty(json));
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
    return alone(
        fileName, line, json, "a command", in -> in.object("a command", CommandFormat.KINDS::read));
  }

  /** Reads one command that has a {@code tick}. */
  public static ScriptStep step(String fileName, int line, JsonNode json) throws BadInputException {
    return alone(fileName, line, JsonText.compact(json), "a step", CommandFormat::step);
  }

  /** Reads one expectation, taking its names as they are. */
  public static Expectation expectation(String fileName, int line, JsonNode json)
      throws BadInputException {
    return alone(fileName, line, JsonText.compact(json), "an expectation", ExpectationFormat::read);
  }

  /** The words that {@code do} takes in a command. */
  public static List<String> commandWords() {
    return CommandFormat.KINDS.words();
  }

  /** The words that {@code do} takes in an ability's action. */
  public static List<String> actionWords() {
    return ActionFormat.KINDS.words();
  }

  private static SceneDocument readText(String fileName, String text) throws BadInputException {
    FaultCollector faults = new FaultCollector(fileName);
    LocatedJson root = JsonSource.parse(fileName, text, faults);
    refuseNewer(fileName, root);
    SceneSymbols scope = new SceneSymbols();
    String stem = fileName.replaceAll("^.*[/\\\\]|\\.[^./\\\\]*$", "");
    input(root, "a scene", FaultCollector.ignored(), scope)
        .object("a scene", f -> SceneFormat.read(f, stem));
    scope.complete();
    Scene scene =
        input(root, "a scene", faults, scope).object("a scene", f -> SceneFormat.read(f, stem));
    scope.reportCycles();
    faults.check();
    return new SceneDocument(fileName, scene, root, JsonSource.hasComments(text));
  }

  /** A newer file's other faults would only mislead, so this one stands alone. */
  private static void refuseNewer(String fileName, LocatedJson root) throws BadInputException {
    LocatedJson version = root.field("version");
    if (version != null && version.value().doubleValue() > SceneLimits.VERSION) {
      throw new BadInputException(
          fileName,
          version.line(),
          "the scene is in format version "
              + version.value().asText()
              + ", and this RepScope reads version "
              + SceneLimits.VERSION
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

  private static <T> T alone(
      String fileName, int line, String text, String what, Function<ValueReader, T> read)
      throws BadInputException {
    try {
      FaultCollector faults = new FaultCollector(fileName);
      T result =
          read.apply(
              input(JsonSource.parse(fileName, text, faults), what, faults, new SceneSymbols()));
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
