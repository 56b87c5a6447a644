package repscope.ui.shell;

/** How a panel relates to the layouts. */
enum Place {
  /** A {@link Layout} puts it in an area. */
  AREA,
  /** It opens at the far left, and stays while layouts change. */
  SIDE,
  /** It is shown instead of the layout. */
  WORKSPACE,
  /** A workspace unrelated to the scene. It hides the scene's controls, and is not a region. */
  UNRELATED_WORKSPACE;

  static Place of(String panel) {
    return switch (panel) {
      case "lessons" -> SIDE;
      case "editor" -> WORKSPACE;
      case "log" -> UNRELATED_WORKSPACE;
      default -> AREA;
    };
  }

  boolean isWorkspace() {
    return this == WORKSPACE || this == UNRELATED_WORKSPACE;
  }
}
