package repscope.ui.panels.diagram;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import repscope.ui.session.Selection;
import repscope.ui.shell.Workbench;

/** The live diagram with its scroll bar. */
public final class DiagramPanel {
  private final DiagramView view;
  private final HBox root;

  public DiagramPanel(Workbench workbench, String id) {
    view = new DiagramView(workbench.palette());
    view.setId(id);
    ScrollBar bar = view.scrollBar();
    bar.setMinHeight(0);
    root = new HBox(view, bar);
    root.setMinSize(0, 0);
    HBox.setHgrow(view, Priority.ALWAYS);
    GatherAverager meter = new GatherAverager();
    workbench.session().observe(meter);
    Selection selection = workbench.selection();
    workbench.query(
        root, simulation -> FlowCapture.of(simulation, meter, selection.client()), view::show);
  }

  public Node root() {
    return root;
  }

  /** Tells of a click, or Enter, on a class, a node or a connection. */
  public void setOnPick(Consumer<ActorFlow.Box> handler) {
    view.setOnMouseClicked(
        event -> {
          view.requestFocus();
          view.boxAt(event.getX(), event.getY())
              .filter(box -> event.getButton() == MouseButton.PRIMARY && canBePicked(box))
              .ifPresent(handler);
        });
    view.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            view.pointed().filter(DiagramPanel::canBePicked).ifPresent(handler);
            event.consume();
          }
        });
  }

  private static boolean canBePicked(ActorFlow.Box box) {
    return box.kind() != ActorFlow.Kind.GROUP && box.kind() != ActorFlow.Kind.DEAD_END;
  }
}
