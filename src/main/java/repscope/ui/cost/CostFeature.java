package repscope.ui.cost;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** Installs the panel. */
public final class CostFeature implements Feature {
  @Override
  public void install(Workbench workbench) {}
}
