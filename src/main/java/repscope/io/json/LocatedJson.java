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
    String key, JsonNode value, int line, int column, List<LocatedJson> children) {
  /** Another value at the same place in the file. */
  public LocatedJson holding(JsonNode other) {
    return new LocatedJson("", other, line, column, List.of());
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
