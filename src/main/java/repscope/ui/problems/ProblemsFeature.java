package repscope.ui.problems;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** Installs the panel. */
public final class ProblemsFeature implements Feature {
  @Override
  public void install(Workbench workbench) {}
}
