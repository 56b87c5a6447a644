package repscope.ui.panels.console;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** The Console tab. */
public final class ConsoleFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    new ConsolePanel(workbench).install();
  }
}
