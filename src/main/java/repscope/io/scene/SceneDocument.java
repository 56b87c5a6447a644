package repscope.io.scene;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import repscope.io.json.JsonTrees;
import repscope.io.json.LocatedJson;
import repscope.model.scene.Scene;

/** A scene file that was read without fault: its meaning, its JSON, and its lines. */
public final class SceneDocument {
  private final String fileName;
  private final Scene scene;
  private final LocatedJson root;
  private final boolean hasComments;

  SceneDocument(String fileName, Scene scene, LocatedJson root, boolean hasComments) {
    this.fileName = fileName;
    this.scene = scene;
    this.root = root;
    this.hasComments = hasComments;
  }

  /** The name that messages give the file. */
  public String fileName() {
    return fileName;
  }

  public Scene scene() {
    return scene;
  }

  /**
   * A fresh copy of all that the file held, to change and read again. Field names have their
   * standard spelling.
   */
  public ObjectNode json() {
    return (ObjectNode) root.value().deepCopy();
  }

  /** Whether both have the same {@link #json}. */
  public boolean holdsTheSameAs(SceneDocument other) {
    return JsonTrees.same(root.value(), other.root.value());
  }

  /** Whether the file had comments, which {@link #json} does not keep. */
  public boolean hasComments() {
    return hasComments;
  }

  /**
   * The line of a place such as {@code /actors/2/owner}, or of the nearest one around it that the
   * file has.
   */
  public int line(String pointer) {
    LocatedJson at = root;
    for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
      int index = rest.getMatchingIndex();
      LocatedJson next =
          !at.value().isArray()
              ? at.field(rest.getMatchingProperty())
              : index >= 0 && index < at.children().size() ? at.children().get(index) : null;
      if (next == null) {
        break;
      }
      at = next;
    }
    return at.line();
  }

  LocatedJson root() {
    return root;
  }
}
