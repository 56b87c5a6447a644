package repscope.ui.menus;

import static repscope.ui.shell.Menus.Name.VIEW;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionModel;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Focus;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Regions;
import repscope.ui.shell.WindowLayout;
import repscope.ui.shell.Workbench;

/** The entries that change how the window looks. */
public final class ViewMenuFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    Menus menus = workbench.menus();
    WindowLayout layout = workbench.layout();
    BooleanProperty dark = workbench.theme().darkProperty();
    BooleanProperty presenting = workbench.theme().presentationProperty();
    menus.addSwitch(VIEW, 100, "Dark theme", "Shortcut+D", dark);
    menus.addSwitch(VIEW, 110, "Presentation mode", "Shortcut+P", presenting);
    // Escape closes messages and cancels typing, so it must not also leave full screen.
    Stage stage = workbench.stage();
    stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    stage.setFullScreenExitHint("F11 leaves full screen");
    menus.add(VIEW, 115, "Full screen", "F11", () -> stage.setFullScreen(!stage.isFullScreen()));
    Runnable toggle = () -> dark.set(!dark.get());
    layout.addToolbar(
        950, Controls.iconButton("theme", Feather.MOON, "Light or dark theme (Ctrl+D)", toggle));
    List<MenuItem> goTo = menus.add(VIEW, 800, new Menu("Go to"), null).getItems();
    for (String region : List.of("graph", "map", "clients", "inspector")) {
      goTo.add(goTo(workbench, region, goTo.size() + 1));
    }
    TabPane tabs = layout.tabs();
    Runnable focusTabs =
        () -> {
          layout.showScene();
          tabs.requestFocus();
        };
    goTo.add(entry("Bottom tabs", "Shortcut+5", focusTabs));
    goTo.add(goTo(workbench, "why", 6));
    SelectionModel<Tab> chosen = tabs.getSelectionModel();
    Runnable next = () -> chosen.select((chosen.getSelectedIndex() + 1) % tabs.getTabs().size());
    menus.add(VIEW, 810, "Next tab", "F6", next);
    menus.add(VIEW, 900, "Reset the layout", null, layout::resetDividers);
  }

  private static MenuItem goTo(Workbench workbench, String region, int digit) {
    Regions.Part part = workbench.regions().find(region).orElseThrow();
    return entry(
        part.title(),
        "Shortcut+" + digit,
        () -> {
          part.reveal().run();
          Focus.first(part.node());
        });
  }

  private static MenuItem entry(String text, String shortcut, Runnable action) {
    MenuItem item = Menus.item(text, action);
    item.setAccelerator(KeyCombination.valueOf(shortcut));

    return item;
  }
}
