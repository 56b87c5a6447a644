package repscope.ui.panels.stages;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/** The tab that steps one connection through gather, filter, rank, send and close. */
public final class StagesFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("stages");
    StagesPanel panel = new StagesPanel(workbench);
    workbench
        .menus()
        .add(Menus.Name.RUN, 250, "Next stage of the tick", "F3", () -> panel.advance(1));
    workbench
        .menus()
        .add(
            Menus.Name.RUN, 260, "Previous stage of the tick", "Shift+F3", () -> panel.advance(-1));
  }
}
