package repscope.ui.shell;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** A part of the window that holds panels as tabs. An area with no panel takes no room. */
public enum PanelArea {
  LEFT("Left"),
  CENTRE("Centre"),
  BELOW_CENTRE("Below the centre"),
  BOTTOM("Bottom"),
  RIGHT("Right"),
  BELOW_RIGHT("Lower right"),
  /** At the far left, in every layout. Only the lessons go here. */
  SIDE("Side");

  /** The areas that a layout fills, and that the user can move a panel to. */
  static final Set<PanelArea> OF_LAYOUTS =
      Collections.unmodifiableSet(EnumSet.range(LEFT, BELOW_RIGHT));

  private final String title;

  PanelArea(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }
}
