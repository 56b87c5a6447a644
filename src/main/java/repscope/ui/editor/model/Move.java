package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;

/** A way to move an entry of a list. Only nodes go in and out. */
public enum Move {
  UP,
  DOWN,
  /** Makes the node the last child of the one above it. */
  IN,
  /** Puts the node after its parent. */
  OUT;

  boolean isPossible(Draft draft, String pointer) {
    if (pointer.isEmpty() || !draft.view().at(Trees.parent(pointer)).isArray()) {
      return false;
    }
    int index = Trees.index(pointer);
    return switch (this) {
      case UP -> index > 0;
      case DOWN -> index + 1 < draft.view().at(Trees.parent(pointer)).size();
      case IN -> index > 0 && Section.of(pointer) == Section.NODES;
      case OUT ->
          Section.of(pointer) == Section.NODES && Trees.parent(pointer).endsWith("/children");
    };
  }

  Change apply(Draft draft, String pointer) {
    JsonNode base = draft.base(pointer);
    String from = Trees.parent(pointer);
    int index = Trees.index(pointer);
    String list =
        switch (this) {
          case UP, DOWN -> from;
          case IN -> from + "/" + (index - 1) + "/children";
          case OUT -> Trees.parent(Trees.parent(from));
        };
    int to =
        switch (this) {
          case UP -> index - 1;
          case DOWN -> index + 1;
          case IN -> base.at(list).size();
          case OUT -> Trees.index(Trees.parent(from)) + 1;
        };
    JsonNode without =
        Trees.with(base, this == OUT && base.at(from).size() == 1 ? from : pointer, null);
    return new Change(Trees.inserted(without, list, to, base.at(pointer)), list + "/" + to);
  }
}
