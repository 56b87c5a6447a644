package repscope.ui.abilities;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** Installs the panel. */
public final class AbilitiesFeature implements Feature {
  @Override
  public void install(Workbench workbench) {}
}
