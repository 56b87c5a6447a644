package repscope.ui.detail;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** Installs the panel. */
public final class DetailFeature implements Feature {
  @Override
  public void install(Workbench workbench) {}
}
