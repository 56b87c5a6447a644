package repscope.ui.leaks;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** Installs the panel. */
public final class LeaksFeature implements Feature {
  @Override
  public void install(Workbench workbench) {}
}
