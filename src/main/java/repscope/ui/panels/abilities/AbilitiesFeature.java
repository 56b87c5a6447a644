package repscope.ui.panels.abilities;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** Installs the Abilities tab. */
public final class AbilitiesFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("live");
    workbench.addStylesheet("abilities");
    new AbilitiesPanel(workbench).install();
  }
}
