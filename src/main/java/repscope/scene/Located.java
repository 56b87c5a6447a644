package repscope.scene;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value and its place in the file. A field's place is that of its key.
 *
 * @param key empty for a list's entry and for the root
 */
record Located(String key, JsonNode value, int line, int column, List<Located> children) {
  /** The field with this key, in this letter case if there is one and else in any. */
  @Nullable Located field(String name) {
    Located loose = null;
    for (Located child : children) {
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
