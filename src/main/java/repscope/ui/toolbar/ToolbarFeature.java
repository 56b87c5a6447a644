package repscope.ui.toolbar;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** Installs the toolbar's controls, with a menu entry for each. */
public final class ToolbarFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("toolbar");
    new SceneChoosers(workbench).install();
    new PlaybackControls(workbench).install();
    new FindField(workbench).install();
    new HintLine(workbench).install();
  }
}
