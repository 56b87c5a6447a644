package repscope.ui.panels.diagram;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** The Diagram tab. */
public final class DiagramFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    DiagramPanel panel = new DiagramPanel(workbench, "diagram");
    panel.setOnPick(
        box -> {
          if (box.kind() == ActorFlow.Kind.CONNECTION) {
            workbench.selection().selectClient(box.title());
          }
        });
    workbench.layout().addTab("diagram", "Diagram", 25, panel.root());
  }
}
