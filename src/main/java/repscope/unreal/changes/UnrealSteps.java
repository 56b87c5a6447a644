package repscope.unreal.changes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import repscope.io.scene.ObjectWriter;
import repscope.util.Names;

/**
 * How to make a change in Unreal. Each entry is one line.
 *
 * @param console commands that try it on a running Development server
 * @param cpp if there is any, it starts with {@link #NOT_COMPILED}
 * @param notes sentences on limits, and on what has no equivalent; they are not for copying
 */
public record UnrealSteps(
    List<String> console, List<String> ini, List<String> cpp, List<String> notes) {
  public static final String NOT_COMPILED =
      "// Not compiled. Check it against your engine version.";
  public static final UnrealSteps NONE =
      new UnrealSteps(List.of(), List.of(), List.of(), List.of());

  public UnrealSteps {
    console = List.copyOf(console);
    ini = List.copyOf(ini);
    List<String> code = cpp.stream().filter(line -> !line.equals(NOT_COMPILED)).toList();
    cpp = code.isEmpty() ? code : Stream.concat(Stream.of(NOT_COMPILED), code.stream()).toList();
    notes = notes.stream().distinct().toList();
  }

  /** The steps of all these changes, in their order. */
  public static UnrealSteps of(List<UnrealChange> changes) {
    return new UnrealSteps(
        all(changes, UnrealSteps::console),
        all(changes, UnrealSteps::ini),
        all(changes, UnrealSteps::cpp),
        all(changes, UnrealSteps::notes));
  }

  private static List<String> all(
      List<UnrealChange> changes, Function<UnrealSteps, List<String>> part) {
    return changes.stream().flatMap(change -> part.apply(change.steps()).stream()).toList();
  }

  /** The kinds of line that it has, by their titles. */
  public Map<String, List<String>> sections() {
    Map<String, List<String>> sections = new LinkedHashMap<>();
    sections.put("Console", console);
    sections.put("Ini", ini);
    sections.put("C++", cpp);
    sections.values().removeIf(List::isEmpty);
    return sections;
  }

  /** Whether there is anything to copy. */
  public boolean hasLines() {
    return !sections().isEmpty();
  }

  /** The sections and notes as text. Each line starts with the indent and ends with a newline. */
  public String text(String indent) {
    StringBuilder text = new StringBuilder();
    sections()
        .forEach(
            (title, lines) -> {
              text.append(indent)
                  .append("In Unreal, ")
                  .append(title.equals("C++") ? title : Names.key(title))
                  .append(":\n");
              lines.forEach(line -> text.append(indent).append("  ").append(line).append('\n'));
            });
    notes.forEach(note -> text.append(indent).append(note).append('\n'));
    return text.toString();
  }

  /** Adds the field {@code unreal} to a JSON object, and {@code unrealNotes} if there are notes. */
  public ObjectWriter addTo(ObjectWriter json) {
    return json.put(
            "unreal", new ObjectWriter().put("console", console).put("ini", ini).put("cpp", cpp))
        .put("unrealNotes", notes.isEmpty() ? null : notes);
  }
}
