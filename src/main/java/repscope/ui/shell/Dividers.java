package repscope.ui.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/**
 * Keeps each divider at the position that the user chose. A split pane by itself lets positions
 * drift when it is resized.
 */
final class Dividers {
  private static final double TOLERANCE = 0.004;

  private record Split(String name, SplitPane pane, double initial) {
    String key(int index) {
      return "divider." + name + index;
    }
  }

  private final WindowSettings settings;
  private final List<Split> splits = new ArrayList<>();

  /**
   * The size at which each pane's dividers were last restored, so that an impossible position is
   * tried only once.
   */
  private final Map<Split, List<Object>> settledAt = new HashMap<>();

  Dividers(WindowSettings settings) {
    this.settings = settings;
  }

  void add(String name, SplitPane pane, double initial) {
    Split split = new Split(name, pane, initial);
    splits.add(split);
    pane.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          if (!event.isStillSincePress() && settledAt.containsKey(split)) {
            double[] shares = pane.getDividerPositions();
            for (int i = 0; i < shares.length; i++) {
              settings.put(split.key(i), shares[i]);
            }
          }
        });
  }

  void reset() {
    for (Split split : splits) {
      for (int i = 0; i < split.pane().getDividers().size(); i++) {
        settings.put(split.key(i), "");
      }
    }
    settledAt.clear();
    hold();
  }

  /** Restores the dividers of any pane whose size or items changed. Called after each layout. */
  void hold() {
    for (Split split : splits) {
      SplitPane pane = split.pane();
      int count = pane.getDividers().size();
      List<Object> size = List.of(pane.getWidth(), pane.getHeight(), count);
      if (!size.equals(settledAt.put(split, size))) {
        for (int i = 0; i < count; i++) {
          double initial = count == 1 ? split.initial() : (i + 1.0) / (count + 1);
          double share = settings.number(split.key(i), initial, 0, 1);
          if (Math.abs(pane.getDividerPositions()[i] - share) > TOLERANCE) {
            pane.setDividerPosition(i, share);
            pane.layout();
          }
        }
      }
    }
  }
}
