package repscope.ui.panels.inspector.sheet;

import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import repscope.ui.controls.Controls;

/** A row of controls that change the run. They stay in place while its value changes. */
abstract class SheetRow extends VBox {
  protected final PendingEdits edits;

  /** Identifies this row among the waiting edits. */
  protected String key = "";

  protected Caption caption;
  private final Label waiting = Controls.label("waiting", "note");
  private final HBox line = new HBox(waiting);

  SheetRow(Caption caption, PendingEdits edits) {
    this.caption = caption;
    this.edits = edits;
    line.getStyleClass().add("inspector-row");
    waiting.setMinWidth(USE_PREF_SIZE);
    getChildren().add(line);
  }

  /** A row's id as a node id, which a stylesheet or a test can look up. */
  static String nodeId(String id) {
    return id.replaceAll("[^\\p{Alnum}]", "-");
  }

  final void assign(String subject, Caption next) {
    caption = next;
    if (!key.equals(subject + "/" + next.id())) {
      forgetSubject();
      key = subject + "/" + next.id();
    }
    Controls.show(waiting, edits.isWaiting(key));
  }

  /** Discards any unfinished input, which was meant for another actor or client. */
  protected void forgetSubject() {}

  /** Adds a control that takes the remaining width. */
  protected final void fill(Region control) {
    control.setPrefWidth(1);
    control.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(control, Priority.ALWAYS);
    append(control);
  }

  protected final void append(Node node) {
    line.getChildren().add(line.getChildren().size() - 1, node);
  }

  /** Puts the row's label before the controls, and gives the main one its id. */
  protected final void label(Control control) {
    Label label = Controls.label(caption.label(), "sheet-caption");
    label.setLabelFor(control);
    line.getChildren().add(0, Controls.named(label, caption.label()));
    control.setId(nodeId(caption.id()));
  }

  protected static void explain(Control control, Caption caption) {
    Controls.named(control, caption.help())
        .setAccessibleText(caption.label() + ": " + caption.help());
  }
}
