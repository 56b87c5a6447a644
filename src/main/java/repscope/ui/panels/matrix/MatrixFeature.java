package repscope.ui.panels.matrix;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** The "Who has what" tab. It asks the simulation only for the cells on screen. */
public final class MatrixFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("matrix");
    new MatrixPanel(workbench).install();
  }
}
