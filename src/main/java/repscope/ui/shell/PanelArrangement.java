package repscope.ui.shell;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.UiText;

/**
 * Where each panel is: the current {@link Layout} with the user's changes, which the settings
 * remember. It draws nothing.
 */
public final class PanelArrangement {
  private static final String HIDDEN = "hidden";

  private final WindowSettings settings;
  private final List<String> panels = new ArrayList<>();
  private final Set<String> openAtSide = new HashSet<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private final ReadOnlyObjectWrapper<Layout> layout;
  private Layout beforePresenting = Layout.WATCH;
  private @Nullable String filled;

  /** The panel that is in this layout only for now. The settings know nothing of it. */
  private @Nullable String guest;

  /** The panel that is at the front of its area only for now. */
  private @Nullable String raised;

  PanelArrangement(WindowSettings settings) {
    this.settings = settings;
    // Older releases saved presentation mode as a switch.
    Layout fallback =
        Boolean.parseBoolean(settings.get("presentation", "")) ? Layout.PRESENT : Layout.WATCH;
    layout = new ReadOnlyObjectWrapper<>(Layout.named(settings.get("layout", "")).orElse(fallback));
  }

  public ReadOnlyObjectProperty<Layout> layoutProperty() {
    return layout.getReadOnlyProperty();
  }

  public Layout layout() {
    return layout.get();
  }

  /** Changes to the layout. No panel fills the window afterwards. */
  public void use(Layout next) {
    switchTo(next);
    changed();
  }

  /** Changes to Present, or back to the layout before it. */
  public void togglePresenting() {
    use(layout() == Layout.PRESENT ? beforePresenting : Layout.PRESENT);
  }

  /** The panel that fills the window, if any. */
  public @Nullable String filled() {
    return filled;
  }

  /**
   * Brings a panel to the front. If this layout lacks it, the first layout that has it takes over.
   * Present does not give way: the panel fills the window instead.
   */
  public void show(String panel) {
    if (Place.of(panel) == Place.SIDE) {
      openAtSide.add(panel);
    } else if (!isInOwnWindow(panel) && !panel.equals(filled)) {
      filled = null;
      if (areaOf(layout(), panel) == null && layout() == Layout.PRESENT) {
        filled = panel;
      } else {
        showInALayout(panel);
      }
    }
    changed();
  }

  /**
   * Shows what a scene names, and remembers none of it. With no layout, the user's own comes back.
   * Present stays.
   */
  public void visit(@Nullable Layout named, @Nullable String panel) {
    if (guest != null && guest.equals(filled)) {
      filled = null;
    }
    guest = null;
    raised = null;
    if (layout() != Layout.PRESENT) {
      Layout next =
          named != null ? named : Layout.named(settings.get("layout", "")).orElse(Layout.WATCH);
      if (next != layout()) {
        filled = null;
        layout.set(next);
      }
    }
    if (panel != null && panels.contains(panel)) {
      showAsGuest(panel);
    } else {
      changed();
    }
  }

  /**
   * Brings a panel to the front without changing the layout, and does not remember it. If the
   * layout lacks the panel, it gets a tab below the centre until the layout or the scene changes.
   */
  public void showAsGuest(String panel) {
    if (!isInView(panel)) {
      filled = null;
      raised = panel;
      if (areaOf(layout(), panel) == null) {
        guest = panel;
      }
    }
    changed();
  }

  /** Makes the panel fill the window. Null brings the layout back. */
  public void fill(@Nullable String panel) {
    if (panel != null) {
      settings.put(windowKey(panel), "");
      if (Place.of(panel) == Place.SIDE) {
        openAtSide.add(panel);
      }
    }
    filled = panel;
    changed();
  }

  /** Takes the panel out of this layout. */
  public void hide(String panel) {
    leave(panel);
    openAtSide.remove(panel);
    if (Place.of(panel) != Place.SIDE) {
      settings.put(key(layout(), panel), HIDDEN);
    }
    changed();
  }

  /**
   * Puts the panel at the front of an area. Present has no tabs, so there it replaces the area's
   * panel.
   */
  public void move(String panel, PanelArea area) {
    raised = null;
    leave(panel);
    filled = null;
    if (layout() == Layout.PRESENT) {
      panelsIn(area).forEach(other -> settings.put(key(layout(), other), HIDDEN));
    }
    settings.put(key(layout(), panel), area.name());
    settings.put(frontKey(layout(), area), panel);
    changed();
  }

  /** Opens the panel in a window of its own, where it stays whatever the layout. */
  public void openInOwnWindow(String panel) {
    leave(panel);
    settings.put(windowKey(panel), true);
    changed();
  }

  /** Closes the panel's own window. The panel is then where each layout had it. */
  public void returnToMainWindow(String panel) {
    leave(panel);
    changed();
  }

  /** Undoes the user's changes to this layout, and closes the panels' own windows. */
  void reset() {
    guest = null;
    raised = null;
    filled = null;
    for (String panel : panels) {
      settings.put(key(layout(), panel), "");
      settings.put(windowKey(panel), "");
    }
    PanelArea.OF_LAYOUTS.forEach(area -> settings.put(frontKey(layout(), area), ""));
    changed();
  }

  /** Brings the first tab of each area to the front. */
  public void showFirstTabs() {
    guest = null;
    raised = null;
    PanelArea.OF_LAYOUTS.forEach(area -> settings.put(frontKey(layout(), area), ""));
    fill(null);
  }

  /** Runs after each change. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  public boolean isInOwnWindow(String panel) {
    return Boolean.parseBoolean(settings.get(windowKey(panel), ""));
  }

  /** Whether the panel is in view: at the front of an area, or in its own window. */
  public boolean isInView(String panel) {
    return isInOwnWindow(panel)
        || Stream.of(PanelArea.values()).anyMatch(area -> panel.equals(front(area)));
  }

  /** The area's panels now, in the order of their tabs. */
  public List<String> panelsIn(PanelArea area) {
    if (filled != null && (area != PanelArea.SIDE || Place.of(filled) == Place.SIDE)) {
      return area == PanelArea.CENTRE ? List.of(filled) : List.of();
    }
    return panels.stream()
        .filter(panel -> !isInOwnWindow(panel) && areaOf(layout(), panel) == area)
        .sorted(Comparator.comparingInt(panel -> layout().order(area, panel)))
        .toList();
  }

  /** The panel at the front of the area, or null if the area is empty. */
  public @Nullable String front(PanelArea area) {
    List<String> here = panelsIn(area);
    if (raised != null && here.contains(raised)) {
      return raised;
    }
    String chosen = settings.get(frontKey(layout(), area), "");
    return here.contains(chosen) ? chosen : here.stream().findFirst().orElse(null);
  }

  List<String> panels() {
    return List.copyOf(panels);
  }

  void add(String panel) {
    panels.add(panel);
  }

  private void showInALayout(String panel) {
    if (panel.equals(guest)) {
      raised = panel;
      return;
    }
    if (raised != null && areaOf(layout(), raised) == areaOf(layout(), panel)) {
      raised = null;
    }
    List<Layout> choices = List.of(layout(), Layout.WATCH, Layout.DEBUG, Layout.TUNE);
    if (choices.stream().allMatch(each -> areaOf(each, panel) == null)) {
      // It is hidden everywhere, so it goes back to where it started.
      choices.stream()
          .filter(each -> each.areaOf(panel) != null)
          .findFirst()
          .ifPresent(each -> settings.put(key(each, panel), ""));
    }
    for (Layout each : choices) {
      PanelArea area = areaOf(each, panel);
      if (area != null) {
        settings.put(frontKey(each, area), panel);
        if (each != layout()) {
          switchTo(each);
        }
        return;
      }
    }
  }

  private void switchTo(Layout next) {
    filled = null;
    guest = null;
    raised = null;
    if (layout() != Layout.PRESENT) {
      beforePresenting = layout();
    }
    settings.put("layout", UiText.of(next));
    layout.set(next);
  }

  private @Nullable PanelArea areaOf(Layout in, String panel) {
    if (Place.of(panel) == Place.SIDE) {
      return openAtSide.contains(panel) ? PanelArea.SIDE : null;
    }
    if (in == layout() && panel.equals(guest)) {
      return PanelArea.BELOW_CENTRE;
    }
    String saved = settings.get(key(in, panel), "");
    return saved.equals(HIDDEN)
        ? null
        : PanelArea.OF_LAYOUTS.stream()
            .filter(area -> area.name().equals(saved))
            .findFirst()
            .orElse(in.areaOf(panel));
  }

  /** Ends the panel's stay in its own window, or in the whole of the main one. */
  private void leave(String panel) {
    if (panel.equals(guest)) {
      guest = null;
    }
    settings.put(windowKey(panel), "");
    if (panel.equals(filled)) {
      filled = null;
    }
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }

  private static String key(Layout layout, String panel) {
    return "layout." + UiText.of(layout) + ".panel." + panel;
  }

  private static String frontKey(Layout layout, PanelArea area) {
    return "layout." + UiText.of(layout) + ".front." + area.name();
  }

  private static String windowKey(String panel) {
    return "window." + panel;
  }
}
