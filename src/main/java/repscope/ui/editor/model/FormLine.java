package repscope.ui.editor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a form: a label with its controls, or the heading of a part.
 *
 * @param addable the field that the line's button adds to, or null
 * @param removable whether the line's button removes what is at the pointer
 * @param movable whether it is an entry of a list
 */
public record FormLine(
    int depth,
    String label,
    String pointer,
    List<FormCell> cells,
    @Nullable FormField addable,
    boolean removable,
    boolean movable) {
  /** Equal for lines that need the same controls. */
  public List<Object> layout() {
    return List.of(
        depth,
        label,
        cells.stream().map(FormCell::field).toList(),
        addable != null,
        removable,
        movable);
  }
}
