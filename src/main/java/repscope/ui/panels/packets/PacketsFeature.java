package repscope.ui.panels.packets;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** Installs the Packets tab. */
public final class PacketsFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("live");
    workbench.addStylesheet("packets");
    new PacketsPanel(workbench).install();
  }
}
