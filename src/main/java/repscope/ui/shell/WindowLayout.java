package repscope.ui.shell;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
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

/** The window's frame. It puts each panel in its {@link Place} and names it as a region. */
public final class WindowLayout {
  final StackPane root;
  final Regions regions;
  final FocusRing focusRing;

  /** While the window opens, a panel counts as showing before its split pane has added it. */
  boolean opening;

  private final Dividers dividers;
  private final VBox inspectorSections = new VBox();
  private final ReadOnlyBooleanWrapper sceneShowing = new ReadOnlyBooleanWrapper(true);
  private final Map<String, PanelHandle<?>> panels = new LinkedHashMap<>();
  private final Map<String, Node> headings = new HashMap<>();

  /** The panel that is shown as a workspace, if any. */
  private @Nullable PanelHandle<?> workspace;

  @FXML MenuBar menuBar;
  @FXML private HBox toolbar;
  @FXML private VBox banners;
  @FXML private StackPane noticeArea;
  @FXML private SplitPane sides;
  @FXML private StackPane centre;
  @FXML private SplitPane columns;
  @FXML private SplitPane rows;
  @FXML private SplitPane upper;
  @FXML private SplitPane maps;
  @FXML private SplitPane right;
  @FXML private StackPane left;
  @FXML private TabPane tabs;
  @FXML private HBox status;
  @FXML HBox progress;
  @FXML private Pane glass;

  /** {@code laidOut} runs after each layout of the window. */
  WindowLayout(Scene window, WindowSettings settings, Notices notices, Runnable laidOut) {
    dividers = new Dividers(settings);
    root = (StackPane) Fxml.load("shell", this);
    regions = new Regions(glass);
    focusRing = new FocusRing(window, glass);
    noticeArea.getChildren().add(notices.root);
    regions.register("window", "Whole window", root);
    regions.register("toolbar", "Toolbar", toolbar);
    regions.register("status", "Status line", status);
    dividers.add("sides", sides, 0.23);
    dividers.add("columns", columns, 0.775);
    dividers.add("rows", rows, 0.71);
    dividers.add("upper", upper, 0.25);
    dividers.add("maps", maps, 0.6);
    dividers.add("right", right, 0.56);
    window.addEventFilter(KeyEvent.KEY_PRESSED, this::runFunctionKey);
    window.addEventHandler(KeyEvent.KEY_PRESSED, notices::dismissOnEscape);
    window.addPostLayoutPulseListener(dividers::hold);
    window.addPostLayoutPulseListener(laidOut);
    window.addPostLayoutPulseListener(regions::placeRing);
  }

  <T extends Panel> PanelHandle<T> register(String id, String title, Supplier<T> factory) {
    PanelHandle<T> panel = new PanelHandle<>(id, title, factory, this);
    if (panels.putIfAbsent(id, panel) != null) {
      throw new IllegalArgumentException("There is already a panel named " + id);
    }
    Place place = Place.of(id);
    // A panel with a heading is pictured with that heading.
    Supplier<Node> node =
        place == Place.RIGHT || place == Place.SIDE
            ? () -> headed(panel)
            : () -> panel.get().root();
    if (place != Place.UNRELATED_WORKSPACE) {
      regions.add(new Regions.Part(id, title, node, () -> panel.built().isPresent(), panel::show));
    }
    Consumer<Boolean> placement =
        switch (place) {
          case LEFT -> inColumn(left.getChildren(), panel, node);
          case MIDDLE -> inColumn(maps.getItems(), panel, node);
          case RIGHT -> inColumn(right.getItems(), panel, node);
          case TABS -> inTab(panel);
          case SIDE -> open -> placeAtSide(panel, open);
          case WORKSPACE, UNRELATED_WORKSPACE -> open -> placeAsWorkspace(panel, open);
        };
    panel
        .openProperty()
        .subscribe(
            placement.andThen(open -> panel.built().ifPresent(built -> built.openChanged(open))));
    return panel;
  }

  public PanelHandle<?> panel(String id) {
    return requireNonNull(panels.get(id), id);
  }

  public List<PanelHandle<?>> panels() {
    return List.copyOf(panels.values());
  }

  /** Adds a section below the inspector's own. It hides itself when it has nothing to show. */
  public void addInspectorSection(String id, String title, int order, Node section) {
    section.getStyleClass().add("inspector-section");
    Controls.insert(inspectorSections.getChildren(), section, order, Node::getProperties);
    regions.register(id, title, section, this::showScene);
  }

  /** The box of added sections, which the inspector shows. */
  public VBox inspectorSections() {
    return inspectorSections;
  }

  /** Adds a toolbar control. Restart has order 300, run 320, step 330, speed 340 and find 900. */
  public void addToolbar(int order, Node control) {
    Controls.insert(toolbar.getChildren(), control, order, Node::getProperties);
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

  /** Shows another workspace in place of the scene's panels, with a button that leads back. */
  public void showWorkspace(String title, Node content, Node... headerControls) {
    showWorkspace(new SimpleStringProperty(title), content, List.of(headerControls));
  }

  private void showWorkspace(
      ObservableValue<String> title, Node content, List<Node> headerControls) {
    Button back = new Button("Back to the scene", new FontIcon(Feather.ARROW_LEFT));
    back.setId("back-to-scene");
    back.setOnAction(event -> showScene());
    List<Node> controls = Stream.concat(headerControls.stream(), Stream.of(back)).toList();
    showScene();
    centre.getChildren().add(Controls.titled(title, content, controls));
    columns.setVisible(false);
    sceneShowing.set(false);
  }

  /** False while a workspace shows that is not about the open scene. */
  public boolean showsSceneControls() {
    return toolbar.isVisible();
  }

  private void showSceneControls(boolean shown) {
    Controls.show(toolbar, shown);
    status.setVisible(shown);
  }

  /** Returns from another workspace. */
  public void showScene() {
    showSceneControls(true);
    columns.setVisible(true);
    // The focus would otherwise move to the scene chooser, where an arrow key loads a scene.
    if (centre.isFocusWithin() && !sceneShowing.get() && !Focus.first(maps)) {
      root.requestFocus();
    }
    centre.getChildren().remove(1, centre.getChildren().size());
    PanelHandle<?> closed = workspace;
    workspace = null;
    if (closed != null) {
      closed.openProperty().set(false);
    }
    sceneShowing.set(true);
  }

  /** False while another workspace shows. */
  public ReadOnlyBooleanProperty sceneShowingProperty() {
    return sceneShowing.getReadOnlyProperty();
  }

  public TabPane tabs() {
    return tabs;
  }

  public void resetDividers() {
    dividers.reset();
  }

  /** Menus get function keys first, because a tree would consume F2, and a combo box F4. */
  private void runFunctionKey(KeyEvent event) {
    // The editor handles shortcuts itself, so that it can first apply the text being typed.
    if (sceneShowing.get() && event.getCode().isFunctionKey()) {
      Optional<Runnable> action = Menus.shortcut(root.getScene(), event);
      if (action.isPresent()) {
        event.consume();
        action.get().run();
      }
    }
  }

  // Each of the next two methods returns what to do when the panel is opened or closed.

  private static Consumer<Boolean> inColumn(
      List<Node> column, PanelHandle<?> panel, Supplier<Node> node) {
    panel.openProperty().set(true);
    return open -> {
      if (open) {
        Controls.insert(column, node.get(), order(panel), Node::getProperties);
      } else {
        column.remove(node.get());
      }
    };
  }

  private Consumer<Boolean> inTab(PanelHandle<?> panel) {
    Tab tab = new Tab();
    tab.setId(panel.id() + "-tab");
    tab.textProperty().bind(panel.titleProperty());
    tab.tooltipProperty().bind(panel.tooltipProperty().map(Tooltip::new));
    tab.selectedProperty().addListener((p, was, now) -> panel.openProperty().set(now));
    Controls.insert(tabs.getTabs(), tab, order(panel), Tab::getProperties);
    tabs.getSelectionModel().selectFirst();
    return open -> {
      if (open) {
        tab.setContent(panel.get().root());
        tabs.getSelectionModel().select(tab);
      }
    };
  }

  private void placeAtSide(PanelHandle<?> panel, boolean open) {
    if (open) {
      sides.getItems().add(0, headed(panel));
    } else if (panel.built().isPresent()) {
      // The focus would otherwise move to the scene chooser, where an arrow key loads a scene.
      if (headed(panel).isFocusWithin()) {
        root.requestFocus();
      }
      sides.getItems().remove(headed(panel));
    }
  }

  private void placeAsWorkspace(PanelHandle<?> panel, boolean open) {
    if (open) {
      showWorkspace(panel.titleProperty(), panel.get().root(), panel.get().headerControls());
      showSceneControls(Place.of(panel.id()) == Place.WORKSPACE);
      workspace = panel;
    } else if (panel.equals(workspace)) {
      showScene();
    }
  }

  /** The panel under a heading, which is made once. */
  private Node headed(PanelHandle<?> panel) {
    return headings.computeIfAbsent(panel.id(), id -> addHeading(panel));
  }

  private static Node addHeading(PanelHandle<?> panel) {
    List<Node> controls = new ArrayList<>(panel.get().headerControls());
    if (Place.of(panel.id()) == Place.SIDE) {
      String name = "Close " + panel.titleProperty().get();
      Runnable close = () -> panel.openProperty().set(false);
      controls.add(Controls.iconButton("close-" + panel.id(), Feather.X, name, close));
    }
    return Controls.titled(panel.titleProperty(), panel.get().root(), controls);
  }

  private static int order(PanelHandle<?> panel) {
    return Place.of(panel.id()).order(panel.id());
  }
}
