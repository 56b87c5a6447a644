package repscope.ui.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.ui.controls.Controls;

/**
 * One area on the screen: a heading with a tab for each panel, and the panel that is at the front.
 */
final class AreaView extends VBox {
  private static final PseudoClass ALONE = PseudoClass.getPseudoClass("alone");

  private final PanelArrangement arrangement;
  private final Map<String, ToggleButton> tabs = new HashMap<>();
  private final ToggleGroup group = new ToggleGroup();
  private final FlowPane tabRow = new TabRow();
  private final HBox controls = new ControlRow();
  private final StackPane body = new StackPane();
  private final Label lack = Controls.placeholder("");
  private final Button fill;
  private final Button more;
  private @Nullable PanelHandle<?> front;

  /** Wraps its tabs only when they do not fit on one line. */
  private static final class TabRow extends FlowPane {
    @Override
    protected double computePrefWidth(double height) {
      return getChildren().stream().mapToDouble(tab -> snapSizeX(tab.prefWidth(-1))).sum();
    }
  }

  /**
   * Takes the room that the tabs leave. A control that does not fit is left out whole, from the
   * left.
   */
  private static final class ControlRow extends HBox {
    ControlRow() {
      setMinWidth(0);
      setPrefWidth(0);
    }

    @Override
    protected void layoutChildren() {
      super.layoutChildren();
      for (Node control : getChildren()) {
        boolean fits = control.getLayoutX() > -1;
        control.setOpacity(fits ? 1 : 0);
        control.setMouseTransparent(!fits);
      }
    }
  }

  /** {@code menu} gives the entries for the panel at the front. */
  AreaView(PanelArrangement arrangement, Function<PanelHandle<?>, List<MenuItem>> menu) {
    this.arrangement = arrangement;
    fill = Controls.iconButton("", Feather.MAXIMIZE_2, "", this::toggleFill);
    more =
        Controls.iconButton(
            "", Feather.MORE_VERTICAL, "Move or hide this panel", () -> openMenu(menu));
    HBox header = new HBox(tabRow, controls, fill, more);
    header.getStyleClass().addAll("panel-header", "area-header");
    tabRow.getStyleClass().add("area-tabs");
    controls.getStyleClass().add("area-controls");
    getStyleClass().addAll("panel", "area");
    HBox.setHgrow(controls, Priority.ALWAYS);
    VBox.setVgrow(body, Priority.ALWAYS);
    body.setMinSize(0, 0);
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(body.widthProperty());
    clip.heightProperty().bind(body.heightProperty());
    body.setClip(clip);

    fill.setMinWidth(USE_PREF_SIZE);
    more.setMinWidth(USE_PREF_SIZE);
    getChildren().addAll(header, body);
  }

  @Nullable PanelHandle<?> front() {
    return front;
  }

  /**
   * Shows these tabs. Only the panel at the front is built; those built earlier stay, hidden,
   * because adding a node styles it again.
   */
  void show(List<PanelHandle<?>> panels, @Nullable PanelHandle<?> atFront) {
    front = atFront;
    Controls.setChildren(tabRow, panels.stream().<Node>map(this::tab).toList());
    String note = atFront == null ? null : atFront.lack();
    Controls.setChildren(
        controls, atFront == null || note != null ? List.of() : atFront.headerControls());
    pseudoClassStateChanged(ALONE, panels.size() == 1);
    List<Node> roots = new ArrayList<>();
    for (PanelHandle<?> panel : panels) {
      boolean shown = panel.equals(atFront);
      tab(panel).setSelected(shown);
      tab(panel).setFocusTraversable(panels.size() > 1);
      panel
          .built()
          .map(Panel::root)
          .filter(root -> (shown && note == null) || body.equals(root.getParent()))
          .ifPresent(
              root -> {
                Controls.show(root, shown && note == null);
                roots.add(root);
              });
    }
    if (note != null) {
      lack.setText(note);
      roots.add(lack);
    }
    Controls.setChildren(body, roots);
    if (atFront != null) {
      boolean filled = atFront.id().equals(arrangement.filled());
      fill.setId("fill-" + atFront.id());
      more.setId("menu-" + atFront.id());
      ((FontIcon) fill.getGraphic()).setIconCode(filled ? Feather.MINIMIZE_2 : Feather.MAXIMIZE_2);
      Controls.named(fill, filled ? "Back to the layout (F4)" : "Fill the window (F4)");
      Controls.show(fill, !arrangement.isInOwnWindow(atFront.id()));
    }
  }

  void toggleFill() {
    if (front != null) {
      arrangement.fill(front.id().equals(arrangement.filled()) ? null : front.id());
    }
  }

  private ToggleButton tab(PanelHandle<?> panel) {
    return tabs.computeIfAbsent(
        panel.id(),
        id -> {
          ToggleButton tab = new ToggleButton();
          tab.setId(id + "-tab");
          tab.getStyleClass().setAll("area-tab");
          tab.setMnemonicParsing(false);
          tab.setToggleGroup(group);
          tab.textProperty().bind(panel.titleProperty());
          tab.tooltipProperty().bind(panel.tooltipProperty().map(Tooltip::new));
          tab.setOnAction(event -> arrangement.show(id));
          // An arrow key selects the next toggle of a group, and fires no action.
          tab.selectedProperty()
              .addListener(
                  (p, was, now) -> {
                    if (now && !panel.equals(front)) {
                      arrangement.show(id);
                    }
                  });
          return tab;
        });
  }

  private void openMenu(Function<PanelHandle<?>, List<MenuItem>> menu) {
    if (front != null) {
      new ContextMenu(menu.apply(front).toArray(MenuItem[]::new)).show(more, Side.BOTTOM, 0, 0);
    }
  }
}
