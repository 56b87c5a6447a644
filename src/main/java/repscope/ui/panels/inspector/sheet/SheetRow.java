package repscope.ui.panels.inspector.sheet;

import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import repscope.ui.controls.Controls;

/** The controls of one {@link SheetItem}. They stay in place while its value changes. */
abstract class SheetRow<I extends SheetItem> extends VBox {
  protected final PendingEdits edits;

  /** Identifies this row among the waiting edits. */
  protected String key = "";

  protected I item;
  private final Class<I> type;
  private final HBox line = new HBox();
  private final Label caption = Controls.label("", "sheet-caption");
  private final Label waiting = Controls.label("waiting", "note");

  SheetRow(Class<I> type, I item, PendingEdits edits) {
    this.type = type;
    this.item = item;

    this.edits = edits;
    line.getStyleClass().add("inspector-row");
    waiting.setMinWidth(USE_PREF_SIZE);
    line.getChildren().add(waiting);
    getChildren().add(line);
  }

  /** An item's id as a node id, which a stylesheet or a test can look up. */
  static String nodeId(String id) {
    return id.replaceAll("[^\\p{Alnum}]", "-");
  }

  final void show(String subject, SheetItem next) {
    item = type.cast(next);
    if (!key.equals(subject + "/" + next.id())) {
      key = subject + "/" + next.id();
      forgetSubject();
    }
    update();
    Controls.show(waiting, edits.isWaiting(key));
  }

  /** Discards any unfinished input, which was meant for another actor or client. */
  protected void forgetSubject() {}

  /** Makes the controls show {@link #item}. */
  protected abstract void update();

  /** Adds a control that takes the remaining width. */
  protected final void fill(Node node) {
    HBox.setHgrow(node, Priority.ALWAYS);
    append(node);
  }

  protected final void append(Node node) {
    line.getChildren().add(line.getChildren().size() - 1, node);
  }

  /** Puts a label before the controls, and gives the main one its id. */
  protected final void caption(String text, Control control) {
    caption.setText(text);
    caption.setLabelFor(control);
    Controls.named(caption, text);
    line.getChildren().add(0, caption);
    control.setId(nodeId(item.id()));
  }

  protected static void explain(Control control, String label, String help) {
    Controls.named(control, help).setAccessibleText(label + ": " + help);
  }
}
