package repscope.ui.shell;

import java.util.List;
import java.util.stream.Stream;

/** The places for panels, with their panels' ids in order. Only this decides where one goes. */
enum Place {
  /** The left column. Its panel brings its own heading. */
  LEFT("graph"),
  /** The middle column. Its panels bring their own headings. */
  MIDDLE("map", "clients"),
  RIGHT("inspector", "why"),
  /** The bottom tabs. A panel that is listed nowhere becomes the last tab. */
  TABS(
      "matrix",
      "gathered",
      "diagram",
      "stages",
      "timeline",
      "packets",
      "cost",
      "problems",
      "leaks",
      "abilities",
      "breakpoints",
      "console"),
  /** A closable panel at the far left. */
  SIDE("lessons"),
  /** Shown instead of the scene's panels. */
  WORKSPACE("compare", "editor"),
  /** A workspace unrelated to the scene. It hides the scene's controls, and is not a region. */
  UNRELATED_WORKSPACE("log");

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> ids;

  Place(String... ids) {
    this.ids = List.of(ids);
  }

  static Place of(String id) {
    return Stream.of(values()).filter(place -> place.ids.contains(id)).findFirst().orElse(TABS);
  }

  int order(String id) {
    return ids.contains(id) ? ids.indexOf(id) : ids.size();
  }

  /** Whether a workspace covers this place. */
  boolean isInScene() {
    return this == LEFT || this == MIDDLE || this == RIGHT || this == TABS;
  }
}
