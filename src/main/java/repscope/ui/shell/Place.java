package repscope.ui.shell;

/** How a panel relates to the layouts. */
enum Place {
  /** A {@link Layout} puts it in an area. */
  AREA,
  /** It opens at the far left, and stays while layouts change. */
  SIDE,
  /** It is shown instead of the layout. */
  WORKSPACE;

  static Place of(String panel) {
    return switch (panel) {
      case "lessons" -> SIDE;
      case "editor" -> WORKSPACE;

      default -> AREA;
    };
  }

  boolean isWorkspace() {
    return this == WORKSPACE;
  }
}
