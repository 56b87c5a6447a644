package repscope.ui.shell;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Focus;
import repscope.ui.controls.Fxml;

/** Where things go in the window. Each panel that is added is also registered as a region. */
public final class WindowLayout {
  private final StackPane root;
  private final Dividers dividers;
  private final Regions regions;
  private final VBox inspectorSections = new VBox();
  private final ReadOnlyBooleanWrapper sceneShowing = new ReadOnlyBooleanWrapper(true);
  @FXML private MenuBar menuBar;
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
  @FXML private HBox progress;
  @FXML private Pane glass;

  WindowLayout(WindowSettings settings, Node notices) {
    dividers = new Dividers(settings);
    root = (StackPane) Fxml.load("shell", this);
    regions = new Regions(glass);
    noticeArea.getChildren().add(notices);
    regions.register("window", "Whole window", root);
    regions.register("toolbar", "Toolbar", toolbar);
    regions.register("status", "Status line", status);
    dividers.add("sides", sides, 0.23);
    dividers.add("columns", columns, 0.775);
    dividers.add("rows", rows, 0.71);
    dividers.add("upper", upper, 0.25);
    dividers.add("maps", maps, 0.6);
    dividers.add("right", right, 0.56);
  }

  /** Adds a bottom tab. "Who has what" has order 10 and "Gathered" 20. */
  public Tab addTab(String id, String title, int order, Node content) {
    Tab tab = new Tab(title);
    // Until it is first chosen, the panel stays out of the window, which then starts sooner.
    tab.selectedProperty().addListener((p, was, now) -> tab.setContent(content));
    tab.setId(id + "-tab");
    Controls.insert(tabs.getTabs(), tab, order, Tab::getProperties);
    tabs.getSelectionModel().selectFirst();
    regions.register(
        id,
        title,
        content,
        () -> {
          showScene();
          tabs.getSelectionModel().select(tab);
        });
    return tab;
  }

  /** Brings a tab, or any other region, to the front. */
  public void reveal(String id) {
    regions.find(id).orElseThrow().reveal().run();
  }

  /** Adds a panel under a heading to the right-hand column, below those already there. */
  public void addRightPanel(String id, String title, Node content, Node... headerControls) {
    place(right.getItems(), id, title, Controls.titled(title, content, headerControls));
  }

  /** Adds a panel that has its own heading to the middle column, below those already there. */
  public void addMapPanel(String id, String title, Node panel) {
    place(maps.getItems(), id, title, panel);
  }

  /** Fills the left column with a panel that has its own heading. */
  public void setLeftPanel(String id, String title, Node panel) {
    place(left.getChildren(), id, title, panel);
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

  /** Sets the line that a notice covers, so that the panels stay put as notices come and go. */
  public void setHint(Node line) {
    noticeArea.getChildren().add(0, line);
  }

  /** Adds a closable panel at the far left. It is closed until the property is set. */
  public BooleanProperty addSidePanel(String id, String title, Node content) {
    BooleanProperty open = new SimpleBooleanProperty();
    VBox panel =
        Controls.titled(
            title,
            content,
            Controls.iconButton("close-" + id, Feather.X, "Close " + title, () -> open.set(false)));

    open.addListener(
        (p, was, now) -> {
          if (now) {
            sides.getItems().add(0, panel);
          } else {
            // The focus would otherwise fall to the scene chooser, where an arrow key loads a
            // scene.
            if (panel.isFocusWithin()) {
              root.requestFocus();
            }
            sides.getItems().remove(panel);
          }
        });
    regions.register(id, title, panel, () -> open.set(true));
    return open;
  }

  /** Shows another workspace in place of the scene's panels, with a button that leads back. */
  public void showWorkspace(String title, Node content, Node... headerControls) {
    Button back = new Button("Back to the scene", new FontIcon(Feather.ARROW_LEFT));
    back.setId("back-to-scene");
    back.setOnAction(event -> showScene());
    Node[] controls =
        Stream.concat(Stream.of(headerControls), Stream.of(back)).toArray(Node[]::new);
    showScene();
    centre.getChildren().add(Controls.titled(title, content, controls));
    columns.setVisible(false);
    sceneShowing.set(false);
  }

  /** Shows a workspace that is not about the open scene, whose controls and counters it hides. */
  public void showUnrelatedWorkspace(String title, Node content) {
    showWorkspace(title, content);
    showSceneControls(false);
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
    // The focus would otherwise fall to the scene chooser, where an arrow key loads a scene.
    if (centre.isFocusWithin() && !sceneShowing.get() && !Focus.first(maps)) {
      root.requestFocus();
    }
    centre.getChildren().remove(1, centre.getChildren().size());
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

  StackPane root() {
    return root;
  }

  Pane glass() {
    return glass;
  }

  MenuBar menuBar() {
    return menuBar;
  }

  HBox progress() {
    return progress;
  }

  Regions regions() {
    return regions;
  }

  Dividers dividers() {
    return dividers;
  }

  private void place(List<Node> items, String id, String title, Node panel) {
    items.add(panel);
    regions.register(id, title, panel, this::showScene);
  }
}
