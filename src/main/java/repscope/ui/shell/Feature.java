package repscope.ui.shell;

/** A part of the window. It is installed once, before the first scene loads. */
public interface Feature {
  void install(Workbench workbench);
}
