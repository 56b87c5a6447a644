package repscope.ui.shell;

import java.util.function.Function;

/** A part of the window. It is installed once, before the first scene loads. */
public interface Feature {
  void install(Workbench workbench);

  /** A feature that is only a panel, with no menu entries and no state from before it is shown. */
  static Feature panel(String id, String title, Function<Workbench, ? extends Panel> factory) {
    return workbench -> workbench.addPanel(id, title, factory);
  }
}
