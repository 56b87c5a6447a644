package repscope.ui.shell;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Focus;
import repscope.ui.controls.Fxml;

/**
 * The window's frame: its bars, the layout's panels between them, and the workspaces that can cover
 * those.
 */
public final class WindowLayout {
  final StackPane root;
  final Regions regions;
  final FocusRing focusRing;

  /** While the window opens, a panel counts as showing before its split pane has added it. */
  boolean opening;

  private final Scene window;
  private final PanelArrangement arrangement;
  private final ArrangementView areas;
  private final VBox inspectorSections = new VBox();
  private final VBox whySections = new VBox();
  private final ReadOnlyBooleanWrapper sceneShowing = new ReadOnlyBooleanWrapper(true);
  private final Map<String, PanelHandle<?>> panels = new LinkedHashMap<>();

  /** The panel that is shown as a workspace, if any. */
  private @Nullable PanelHandle<?> workspace;

  private List<Node> disabledByCover = List.of();

  @FXML MenuBar menuBar;
  @FXML private HBox toolbar;
  @FXML private VBox banners;
  @FXML private StackPane noticeArea;
  @FXML private StackPane body;
  @FXML private HBox transport;
  @FXML private HBox status;
  @FXML HBox progress;
  @FXML private Pane glass;

  /** {@code laidOut} runs after each layout pass of any window. */
  WindowLayout(
      Scene window,
      WindowSettings settings,
      PanelArrangement arrangement,
      Notices notices,
      Runnable laidOut) {
    this.window = window;
    this.arrangement = arrangement;
    root = (StackPane) Fxml.load("shell", this);
    areas = new ArrangementView(window, settings, arrangement, panels);
    body.getChildren().add(areas.root);
    regions = new Regions(glass);
    focusRing = new FocusRing(window, glass);
    noticeArea.getChildren().add(notices.root);
    regions.register("window", "Whole window", root);
    regions.register("toolbar", "Toolbar", toolbar);
    regions.register("transport", "Run controls", transport);
    regions.register("status", "Status line", status);
    arrangement
        .layoutProperty()
        .subscribe(
            layout -> {
              Controls.show(menuBar, layout != Layout.PRESENT);
              Controls.show(status, layout != Layout.PRESENT);
            });
    window.addEventHandler(KeyEvent.KEY_PRESSED, notices::dismissOnEscape);
    window.addPostLayoutPulseListener(areas.dividers::hold);
    onEachWindow(
        each -> {
          each.addEventFilter(KeyEvent.KEY_PRESSED, this::runFunctionKey);
          each.addPostLayoutPulseListener(laidOut);
        });
    window.addPostLayoutPulseListener(regions::placeRing);
  }

  <T extends Panel> PanelHandle<T> register(String id, String title, Supplier<T> factory) {
    PanelHandle<T> panel = new PanelHandle<>(id, title, factory, this);
    if (panels.putIfAbsent(id, panel) != null) {
      throw new IllegalArgumentException("There is already a panel named " + id);
    }
    Place place = Place.of(id);

    // A panel is pictured with its heading.
    Supplier<Node> node =
        () -> Objects.<Node>requireNonNullElseGet(areas.viewOf(panel), () -> panel.get().root());
    regions.add(new Regions.Part(id, title, node, () -> panel.built().isPresent(), panel::show));
    if (!place.isWorkspace()) {
      arrangement.add(id);
    }
    panel
        .openProperty()
        .addListener(
            (p, was, open) -> {
              if (place.isWorkspace()) {
                placeAsWorkspace(panel, open);
              } else if (open && !arrangement.isInView(id)) {
                arrangement.show(id);
              } else if (!open && arrangement.isInView(id)) {
                arrangement.hide(id);
              }
              panel.built().ifPresent(built -> built.openChanged(open));
            });
    return panel;
  }

  /** Puts the panels on the screen, once they are all registered. */
  void arrange() {
    arrangement.onChange(areas::refresh);
    areas.refresh();
  }

  void show(PanelHandle<?> panel) {
    Place place = Place.of(panel.id());
    if (place.isWorkspace()) {
      panel.openProperty().set(true);
      return;
    }
    if (place == Place.AREA && !arrangement.isInOwnWindow(panel.id())) {
      showScene();
    }
    if (!arrangement.isInView(panel.id())) {
      arrangement.show(panel.id());
    }
    areas.raise(panel.id());
  }

  /** Which layout is in use, and where each panel is. */
  public PanelArrangement arrangement() {
    return arrangement;
  }

  public PanelHandle<?> panel(String id) {
    return requireNonNull(panels.get(id), id);
  }

  public List<PanelHandle<?>> panels() {
    return List.copyOf(panels.values());
  }

  /** The panels that a layout can hold. */
  public List<PanelHandle<?>> layoutPanels() {
    return panels().stream().filter(panel -> Place.of(panel.id()) == Place.AREA).toList();
  }

  /** The area that has the focus, if any. */
  public Optional<PanelArea> focusedArea() {
    return areas.focused();
  }

  /**
   * Calls this for the main window now, and later for each window that a panel opens in. Use it for
   * handlers of keys and the mouse.
   */
  public void onEachWindow(Consumer<Scene> setUp) {
    areas.onEachWindow(setUp);
  }

  /** Adds a section below the inspector's own. It hides itself when it has nothing to show. */
  public void addInspectorSection(String id, String title, int order, Node section) {
    section.getStyleClass().add("inspector-section");
    Controls.insert(inspectorSections.getChildren(), section, order, Node::getProperties);
    regions.register(id, title, section, () -> panel("inspector").show());
  }

  /** The box of added sections, which the inspector shows. */
  public VBox inspectorSections() {
    return inspectorSections;
  }

  /** Adds a toolbar control. The scene chooser has order 100, the layouts 500, and find 900. */
  public void addToolbar(int order, Node control) {
    Controls.insert(toolbar.getChildren(), control, order, Node::getProperties);
  }

  /** As {@link #addToolbar}, for a control that Present leaves out. */
  public void addWorkToolbar(int order, Node control) {
    addWorkToolbar(order, control, new SimpleBooleanProperty(true));
  }

  /** As above, for a control that is also hidden while it is not wanted. */
  public void addWorkToolbar(int order, Node control, ObservableBooleanValue wanted) {
    addToolbar(order, control);
    control
        .visibleProperty()
        .bind(arrangement.layoutProperty().isNotEqualTo(Layout.PRESENT).and(wanted));
    control.managedProperty().bind(control.visibleProperty());
  }

  /**
   * Adds a control to the bar at the bottom. Restart has order 300, run 320, speed 340 and the tick
   * 500.
   */
  public void addTransport(int order, Node control) {
    Controls.insert(transport.getChildren(), control, order, Node::getProperties);
  }

  public void addStatus(int order, Node item) {
    Controls.insert(status.getChildren(), item, order, Node::getProperties);
  }

  /** Adds a line across the window, under the toolbar. */
  public void addBanner(Node line) {
    banners.getChildren().add(line);
  }

  /** Sets the line that a notice covers, so that the panels do not move when a notice appears. */
  public void setHint(Node line) {
    noticeArea.getChildren().add(0, line);
  }

  /** False while a cover hides the run and its controls. */
  public boolean showsSceneControls() {
    return !isCovered();
  }

  /** Returns from a workspace. */
  public void showScene() {

    areas.columns.setVisible(true);
    // The focus would otherwise move to the scene chooser, where an arrow key loads a scene.
    if (Focus.isWithin(areas.centre) && !sceneShowing.get()) {
      areas.focusCentre();
    }
    areas.centre.getChildren().remove(1, areas.centre.getChildren().size());
    PanelHandle<?> closed = workspace;
    workspace = null;
    if (closed != null) {
      closed.openProperty().set(false);
    }
    sceneShowing.set(true);
  }

  /** False while a workspace shows. */
  public ReadOnlyBooleanProperty sceneShowingProperty() {
    return sceneShowing.getReadOnlyProperty();
  }

  /**
   * Shows the node in place of all panels but those at the side, hides the bottom bar, and disables
   * the toolbar except for the controls with these ids. Null brings everything back.
   */
  public void cover(@Nullable Node cover, Set<String> toolbarIds) {
    if (cover != null) {
      showScene();
    }
    areas.cover(cover);
    transport.getParent().setVisible(cover == null);
    disabledByCover.forEach(control -> control.setDisable(false));
    disabledByCover =
        toolbar.getChildren().stream()
            .filter(
                control -> cover != null && !toolbarIds.contains(String.valueOf(control.getId())))
            .filter(control -> !control.isDisable() && !control.disableProperty().isBound())
            .toList();
    disabledByCover.forEach(control -> control.setDisable(true));
  }

  public boolean isCovered() {
    return areas.isCovered();
  }

  /**
   * Lays the window out before the next pulse, so that a panel that was just shown is asked for its
   * contents.
   */
  public void layOutNow() {
    root.applyCss();
    root.layout();
  }

  /** Undoes the user's changes to the current layout. */
  public void resetLayout() {
    arrangement.reset();
    areas.dividers.reset();
  }

  /** Menus get function keys first, because a tree would consume F2, and a combo box F4. */
  private void runFunctionKey(KeyEvent event) {
    // The editor handles shortcuts itself, so that it can first apply the text being typed.
    if (sceneShowing.get() && event.getCode().isFunctionKey()) {
      Optional<Runnable> action = Menus.shortcut(window, event);
      if (action.isPresent()) {
        event.consume();
        action.get().run();
      }
    }
  }

  /** Shows a workspace in place of the layout, with a button that leads back. */
  private void placeAsWorkspace(PanelHandle<?> panel, boolean open) {
    if (open) {
      Button back = new Button("Back to the scene", new FontIcon(Feather.ARROW_LEFT));
      back.setId("back-to-scene");
      back.setOnAction(event -> showScene());
      List<Node> controls =
          Stream.concat(panel.headerControls().stream(), Stream.of(back)).toList();
      showScene();
      areas
          .centre
          .getChildren()
          .add(Controls.titled(panel.titleProperty(), panel.get().root(), controls));
      areas.columns.setVisible(false);
      sceneShowing.set(false);

      workspace = panel;
    } else if (panel.equals(workspace)) {
      showScene();
    }
  }

  /**
   * Shows a note in place of each of these panels, by id. All other panels show themselves again.
   */
  public void replacePanels(Map<String, String> notes) {
    panels.forEach((id, panel) -> panel.setLack(notes.get(id)));
    areas.refresh();
  }

  /** What other features add to the answer in Why for one client and one actor. */
  public VBox whySections() {
    return whySections;
  }
}
