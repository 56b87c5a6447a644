package repscope.ui.menus;

import static repscope.ui.shell.Menus.Name.VIEW;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Menu;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Focus;
import repscope.ui.controls.UiText;
import repscope.ui.shell.Layout;
import repscope.ui.shell.Menus;
import repscope.ui.shell.PanelArea;
import repscope.ui.shell.PanelArrangement;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.WindowLayout;
import repscope.ui.shell.Workbench;

/** The toolbar's choice of layout, and the menu entries that arrange panels. */
public final class LayoutFeature {
  private final WindowLayout window;
  private final PanelArrangement arrangement;

  public LayoutFeature(Workbench workbench) {
    window = workbench.layout();
    arrangement = window.arrangement();
    Menus menus = workbench.menus();
    HBox buttons = new HBox();
    buttons.setId("layouts");
    buttons.setAlignment(Pos.CENTER);
    buttons.setMinWidth(Region.USE_PREF_SIZE);
    for (Layout layout : Layout.values()) {
      int position = List.of(Layout.values()).indexOf(layout);
      boolean present = layout == Layout.PRESENT;
      String keys = present ? "P" : "Shift+" + (position + 1);
      menus.add(
          VIEW,
          10 + position,
          layout.title() + " layout",
          "Shortcut+" + keys,
          present ? this::togglePresenting : () -> use(layout));
      buttons.getChildren().add(button(layout, layout.purpose() + " (Ctrl+" + keys + ")"));
    }
    window.addToolbar(200, Controls.spacer());
    window.addToolbar(500, buttons);
    window.addToolbar(800, Controls.spacer());
    workbench.regions().register("layouts", "Layouts", buttons);
    menus.add(VIEW, 20, "Reset the layout", null, window::resetLayout);
    Menu panels = menus.add(VIEW, 790, new Menu("Panels"), null);
    window.layoutPanels().stream()
        .sorted(Comparator.comparing(panel -> panel.titleProperty().get()))
        .forEach(
            panel -> panels.getItems().add(Menus.item(panel.titleProperty().get(), panel::show)));
    menus.add(VIEW, 805, "Fill the window with the panel", "F4", this::toggleFill);
    menus.add(VIEW, 810, "Next tab", "F6", this::nextTab);
  }

  private ToggleButton button(Layout layout, String help) {
    ToggleButton button = Controls.named(new ToggleButton(layout.title()), help);
    button.setId("layout-" + UiText.of(layout));
    button
        .getStyleClass()
        .add(
            layout == Layout.WATCH
                ? Styles.LEFT_PILL
                : layout == Layout.PRESENT ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
    arrangement.layoutProperty().subscribe(now -> button.setSelected(now == layout));
    button.setOnAction(
        event -> {
          use(layout);
          button.setSelected(true);
        });
    return button;
  }

  private void use(Layout layout) {
    window.showScene();
    arrangement.use(layout);
  }

  private void togglePresenting() {
    window.showScene();
    arrangement.togglePresenting();
  }

  /** Fills the window with the panel that has the focus, or else with the map. */
  private void toggleFill() {
    window.showScene();
    String panel = window.focusedArea().map(arrangement::front).orElse("map");
    arrangement.fill(arrangement.filled() == null ? panel : null);
  }

  /**
   * Turns to the next tab of the area that has the focus, or else of the first area that has
   * several.
   */
  private void nextTab() {
    window.showScene();
    Stream.concat(window.focusedArea().stream(), Stream.of(PanelArea.values()))
        .filter(area -> arrangement.panelsIn(area).size() > 1)
        .findFirst()
        .ifPresent(
            area -> {
              List<String> tabs = arrangement.panelsIn(area);
              boolean focused = window.focusedArea().equals(Optional.of(area));
              PanelHandle<?> next =
                  window.panel(tabs.get((tabs.indexOf(arrangement.front(area)) + 1) % tabs.size()));
              next.show();
              if (focused) {
                Focus.first(next.get().root());
              }
            });
  }
}
