package repscope.ui.panels.diagram;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import repscope.ui.session.Selection;
import repscope.ui.shell.Panel;
import repscope.ui.shell.Workbench;

/** The live diagram with its scroll bar. */
public final class DiagramPanel implements Panel {
  private final DiagramView view;
  private final HBox root;

  public static void install(Workbench workbench) {
    Supplier<DiagramPanel> diagrams = factory(workbench, "diagram");
    workbench.addPanel("diagram", "Diagram", bench -> diagrams.get().selecting(bench.selection()));
  }

  /** Makes a click on a connection select its client. */
  private DiagramPanel selecting(Selection selection) {
    setOnPick(
        box -> {
          if (box.kind() == ActorFlow.Kind.CONNECTION) {
            selection.selectClient(box.title());
          }
        });
    return this;
  }

  /** Starts averaging now, so that a diagram that is built later knows the recent ticks. */
  public static Supplier<DiagramPanel> factory(Workbench workbench, String id) {
    GatherAverager averager = new GatherAverager();
    workbench.session().observeSimulation(averager);
    return () -> new DiagramPanel(workbench, id, averager);
  }

  private DiagramPanel(Workbench workbench, String id, GatherAverager averager) {
    view = new DiagramView(workbench.palette());
    view.setId(id);
    root = new HBox(view, view.bar);
    root.setMinSize(0, 0);
    HBox.setHgrow(view, Priority.ALWAYS);
    Selection selection = workbench.selection();
    workbench.query(root, frame -> FlowCapture.of(frame, averager, selection.client()), view::show);
  }

  @Override
  public Node root() {
    return root;
  }

  /** Calls the handler for a click, or Enter, on a class, a node or a connection. */
  public void setOnPick(Consumer<ActorFlow.Box> handler) {
    view.onPick = handler;
  }
}
