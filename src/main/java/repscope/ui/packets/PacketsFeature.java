package repscope.ui.packets;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** Installs the panel. */
public final class PacketsFeature implements Feature {
  @Override
  public void install(Workbench workbench) {}
}
