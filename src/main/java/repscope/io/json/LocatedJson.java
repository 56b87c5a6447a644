package repscope.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value and its place in the file. A field's place is that of its key.
 *
 * @param key empty for a list's entry and for the root
 */
public record LocatedJson(
    String key,
    JsonNode value,
    int line,
    int column,
    List<LocatedJson> children,
    @Nullable Quoted quoted) {
  /**
   * Where a text's first character is. {@code escaped} is the text as written, if it has escapes.
   */
  record Quoted(int line, int column, @Nullable String escaped) {}

  /** The place in the file of one character of this text. */
  public LocatedJson atCharacter(int index) {
    if (quoted == null) {
      return this;
    }
    String written = quoted.escaped;
    int width = written == null ? index : 0;
    for (int i = 0; written != null && i < index && width < written.length(); i++) {
      width += written.startsWith("\\u", width) ? 6 : written.charAt(width) == '\\' ? 2 : 1;
    }
    return new LocatedJson(key, value, quoted.line, quoted.column + width, children, null);
  }

  /** Another value at the same place in the file. */
  public LocatedJson holding(JsonNode other) {
    return new LocatedJson("", other, line, column, List.of(), null);
  }

  /** The field with this key, in this letter case if there is one and else in any. */
  public @Nullable LocatedJson field(String name) {
    LocatedJson loose = null;
    for (LocatedJson child : children) {
      if (child.key.equals(name)) {
        return child;
      }
      if (loose == null && child.key.equalsIgnoreCase(name)) {
        loose = child;
      }
    }
    return loose;
  }
}
