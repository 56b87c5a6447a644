package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;
import repscope.io.json.JsonTrees;

/** A way to move an entry of a list. Only nodes go in and out. */
public enum ItemMove {
  UP,
  DOWN,
  /** Makes the node the last child of the one above it. */
  IN,
  /** Puts the node after its parent. */
  OUT;

  boolean isPossible(SceneDraft draft, String pointer) {
    if (pointer.isEmpty() || !draft.at(JsonTrees.parent(pointer)).isArray()) {
      return false;
    }
    int index = JsonTrees.index(pointer);
    boolean isNode = EditorSection.of(pointer) == EditorSection.NODES && !draft.hasIris();
    return switch (this) {
      case UP -> index > 0;
      case DOWN -> index + 1 < draft.at(JsonTrees.parent(pointer)).size();
      case IN -> isNode && index > 0;
      case OUT -> isNode && JsonTrees.parent(pointer).endsWith("/children");
    };
  }

  EditResult apply(SceneDraft draft, String pointer) {
    JsonNode base = draft.base(pointer);
    String from = JsonTrees.parent(pointer);
    int index = JsonTrees.index(pointer);
    String list =
        switch (this) {
          case UP, DOWN -> from;
          case IN -> from + "/" + (index - 1) + "/children";
          case OUT -> JsonTrees.parent(JsonTrees.parent(from));
        };
    int to =
        switch (this) {
          case UP -> index - 1;
          case DOWN -> index + 1;
          case IN -> base.at(list).size();
          case OUT -> JsonTrees.index(JsonTrees.parent(from)) + 1;
        };
    JsonNode without =
        JsonTrees.with(base, this == OUT && base.at(from).size() == 1 ? from : pointer, null);
    return new EditResult(JsonTrees.inserted(without, list, to, base.at(pointer)), list + "/" + to);
  }
}
