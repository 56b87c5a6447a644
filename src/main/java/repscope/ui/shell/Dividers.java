package repscope.ui.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import repscope.ui.controls.UiText;

/**
 * Keeps each divider at the position that the user chose in the current layout. A split pane by
 * itself lets positions drift when it is resized.
 */
final class Dividers {
  private static final double TOLERANCE = 0.004;

  /** A pane with at most two items. */
  private record Split(SplitPane pane, double initial) {}

  private final WindowSettings settings;
  private final Supplier<Layout> layout;
  private final List<Split> splits = new ArrayList<>();

  /**
   * The size at which each pane's divider was last restored, so that an impossible position is
   * tried only once.
   */
  private final Map<Split, List<Object>> settledAt = new HashMap<>();

  Dividers(WindowSettings settings, Supplier<Layout> layout) {
    this.settings = settings;
    this.layout = layout;
  }

  void add(SplitPane pane, double initial) {
    Split split = new Split(pane, initial);
    splits.add(split);
    pane.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          if (!event.isStillSincePress()
              && settledAt.containsKey(split)
              && !pane.getDividers().isEmpty()) {
            settings.put(key(split), pane.getDividerPositions()[0]);
          }
        });
  }

  void reset() {
    splits.forEach(split -> settings.put(key(split), ""));
    settledAt.clear();
    hold();
  }

  /**
   * Restores the divider of any pane whose size, items or layout changed. Called after each layout
   * pass.
   */
  void hold() {
    for (Split split : splits) {
      SplitPane pane = split.pane();
      List<Object> size =
          List.of(pane.getWidth(), pane.getHeight(), List.copyOf(pane.getItems()), layout.get());
      if (!size.equals(settledAt.put(split, size)) && !pane.getDividers().isEmpty()) {
        double share =
            settings.number(key(split), layout.get().divider(pane.getId(), split.initial()), 0, 1);
        if (Math.abs(pane.getDividerPositions()[0] - share) > TOLERANCE) {
          pane.setDividerPosition(0, share);
          pane.layout();
        }
      }
    }
  }

  private String key(Split split) {
    return "layout." + UiText.of(layout.get()) + ".divider." + split.pane().getId();
  }
}
