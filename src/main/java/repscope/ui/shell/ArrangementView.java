package repscope.ui.shell;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Focus;
import repscope.ui.controls.UiText;

/**
 * Shows the {@link PanelArrangement}: it fills the split panes with areas, and opens the panels'
 * own windows.
 */
final class ArrangementView {
  /** The side area, and {@link #centre}. */
  final SplitPane root = split("sides", Orientation.HORIZONTAL);

  /** The layout's areas. A workspace hides them. */
  final SplitPane columns = split("columns", Orientation.HORIZONTAL);

  /** Holds {@link #columns}, and a workspace above them. */
  final StackPane centre = new StackPane(columns);

  final Dividers dividers;

  private final SplitPane rows = split("rows", Orientation.VERTICAL);
  private final SplitPane upper = split("upper", Orientation.HORIZONTAL);
  private final SplitPane maps = split("maps", Orientation.VERTICAL);
  private final SplitPane right = split("right", Orientation.VERTICAL);
  private final StackPane coverable = new StackPane(centre);
  private @Nullable Node cover;
  private final Scene window;
  private final WindowSettings settings;
  private final PanelArrangement arrangement;
  private final Map<String, PanelHandle<?>> panels;
  private final Map<PanelArea, AreaView> views = new EnumMap<>(PanelArea.class);
  private final Map<String, PanelWindow> windows = new HashMap<>();
  private final List<Consumer<Scene>> windowSetUps = new ArrayList<>();

  ArrangementView(
      Scene window,
      WindowSettings settings,
      PanelArrangement arrangement,
      Map<String, PanelHandle<?>> panels) {
    this.window = window;
    this.settings = settings;
    this.arrangement = arrangement;
    this.panels = panels;
    centre.setMinWidth(0);
    coverable.setMinSize(0, 0);
    dividers = new Dividers(settings, arrangement::layout);
    dividers.add(root, 0.23);
    dividers.add(columns, 0.775);
    dividers.add(rows, 0.62);
    dividers.add(upper, 0.3);
    dividers.add(maps, 0.55);
    dividers.add(right, 0.56);
    window.getWindow().addEventHandler(WindowEvent.WINDOW_SHOWN, event -> refresh());
    window
        .getWindow()
        .addEventHandler(
            WindowEvent.WINDOW_HIDING, event -> windows.values().forEach(PanelWindow::close));
  }

  void onEachWindow(Consumer<Scene> setUp) {
    windowSetUps.add(setUp);
    setUp.accept(window);
  }

  /** The area or the window's content that has this panel at its front, or null. */
  @Nullable AreaView viewOf(PanelHandle<?> panel) {
    return Stream.concat(views.values().stream(), windows.values().stream().map(own -> own.view))
        .filter(view -> panel.equals(view.front()))
        .findFirst()
        .orElse(null);
  }

  /** The area that has the focus, if any. */
  Optional<PanelArea> focused() {
    return views.keySet().stream()
        .filter(area -> Focus.isWithin(view(area)) && view(area).front() != null)
        .findFirst();
  }

  /** Gives the focus to the centre area's panel, or else to no control. */
  void focusCentre() {
    AreaView view = views.get(PanelArea.CENTRE);
    if (view == null || view.front() == null || !Focus.first(view)) {
      window.getRoot().requestFocus();
    }
  }

  void cover(@Nullable Node next) {
    if (!Objects.equals(cover, next)) {
      cover = next;
      coverable.getChildren().remove(1, coverable.getChildren().size());
      if (next != null) {
        coverable.getChildren().add(next);
      }
      applyCover();
    }
  }

  boolean isCovered() {
    return cover != null;
  }

  private void applyCover() {
    String filled = arrangement.filled();
    boolean hidden = cover != null && (filled == null || Place.of(filled) != Place.SIDE);
    centre.setVisible(!hidden);
    if (cover != null) {
      cover.setVisible(hidden);
    }
    windows.forEach((id, own) -> own.setCovered(cover != null && Place.of(id) != Place.SIDE));
  }

  void raise(String panel) {
    PanelWindow own = windows.get(panel);
    if (own != null) {
      own.stage.setIconified(false);
      own.stage.toFront();
    }
  }

  /** Makes the screen agree with the arrangement. */
  void refresh() {
    Node focus = window.getFocusOwner();
    boolean losesFocus =
        views.values().stream()
            .anyMatch(
                view ->
                    Focus.isWithin(view)
                        && view.front() != null
                        && !arrangement.isInView(view.front().id()));
    if (losesFocus) {
      // The focus would otherwise move to the scene chooser, where an arrow key loads a scene.
      window.getRoot().requestFocus();
    }
    for (String id : List.copyOf(windows.keySet())) {
      if (!arrangement.isInOwnWindow(id)) {
        requireNonNull(windows.remove(id)).close();
      }
    }
    windows.forEach((id, own) -> own.view.show(List.of(panel(id)), panel(id)));
    Map<PanelArea, Node> shown = new EnumMap<>(PanelArea.class);
    for (PanelArea area : PanelArea.values()) {
      String front = arrangement.front(area);
      if (front != null || views.containsKey(area)) {
        view(area)
            .show(
                arrangement.panelsIn(area).stream().<PanelHandle<?>>map(this::panel).toList(),
                front == null ? null : panel(front));
      }
      if (front != null) {
        shown.put(area, view(area));
      }
    }
    put(
        upper,
        shown.get(PanelArea.LEFT),
        put(maps, shown.get(PanelArea.CENTRE), shown.get(PanelArea.BELOW_CENTRE)));
    put(
        columns,
        put(rows, upper.getItems().isEmpty() ? null : upper, shown.get(PanelArea.BOTTOM)),
        put(right, shown.get(PanelArea.RIGHT), shown.get(PanelArea.BELOW_RIGHT)));
    if (columns.getItems().isEmpty()) {
      columns
          .getItems()
          .add(
              Controls.placeholder(
                  "This layout has no panels. Use View > Panels, or View > Reset the layout."));
    }
    put(root, shown.get(PanelArea.SIDE), coverable);
    if (window.getWindow().isShowing()) {
      arrangement.panels().stream()
          .filter(id -> arrangement.isInOwnWindow(id) && !windows.containsKey(id))
          .forEach(this::openWindow);
    }
    applyCover();
    if (focus != null && window.equals(focus.getScene()) && Controls.isVisible(focus)) {
      focus.requestFocus();
    }
    arrangement.panels().forEach(id -> panel(id).openProperty().set(arrangement.isInView(id)));
  }

  private void openWindow(String id) {
    PanelHandle<?> panel = panel(id);
    AreaView view =
        new AreaView(arrangement, front -> PanelMenu.of(front, null, arrangement, List.of()));
    PanelWindow own =
        new PanelWindow(panel, view, window, settings, () -> arrangement.returnToMainWindow(id));
    windows.put(id, own);
    view.show(List.of(panel), panel);
    windowSetUps.forEach(setUp -> setUp.accept(own.stage.getScene()));
    own.stage.show();
  }

  private AreaView view(PanelArea area) {
    return views.computeIfAbsent(
        area,
        key -> {
          AreaView view =
              new AreaView(
                  arrangement,
                  front -> PanelMenu.of(front, area, arrangement, List.copyOf(panels.values())));
          view.setId("area-" + UiText.of(area).replace(' ', '-'));
          return view;
        });
  }

  private PanelHandle<?> panel(String id) {
    return requireNonNull(panels.get(id), id);
  }

  /**
   * Gives the pane those of the two that exist, and returns it unless it is empty. An item that
   * stays is not added again.
   */
  private static @Nullable Node put(SplitPane pane, @Nullable Node first, @Nullable Node second) {
    Controls.setItems(pane.getItems(), Stream.of(first, second).filter(Objects::nonNull).toList());
    return pane.getItems().isEmpty() ? null : pane;
  }

  private static SplitPane split(String id, Orientation orientation) {
    SplitPane pane = new SplitPane();
    pane.setId(id);
    pane.setOrientation(orientation);
    pane.setMinSize(0, 0);
    return pane;
  }
}
