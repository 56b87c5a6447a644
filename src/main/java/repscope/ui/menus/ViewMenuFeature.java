package repscope.ui.menus;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.feather.Feather;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Focus;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Regions;
import repscope.ui.shell.Workbench;

/** The entries that change how the window looks. */
public final class ViewMenuFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    Menus menus = workbench.menus();
    BooleanProperty dark = workbench.theme().darkProperty();
    menus.addSwitch(Menus.Name.VIEW, 100, "Dark theme", "Shortcut+D", dark);
    menus.addSwitch(
        Menus.Name.VIEW,
        110,
        "Presentation mode",
        "Shortcut+P",
        workbench.theme().presentationProperty());
    // Escape closes messages and cancels typing, so it must not also leave full screen.
    workbench.stage().setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    workbench.stage().setFullScreenExitHint("F11 leaves full screen");
    menus.add(
        Menus.Name.VIEW,
        115,
        "Full screen",
        "F11",
        () -> workbench.stage().setFullScreen(!workbench.stage().isFullScreen()));
    workbench
        .layout()
        .addToolbar(
            950,
            Controls.iconButton(
                "theme",
                Feather.MOON,
                "Light or dark theme (Ctrl+D)",
                () -> dark.set(!dark.get())));
    Menu goTo = menus.add(Menus.Name.VIEW, 800, new Menu("Go to"), null);
    List<String> panels = List.of("graph", "map", "clients", "inspector");
    for (int i = 0; i < panels.size(); i++) {
      goTo.getItems().add(goTo(workbench, panels.get(i), i + 1));
    }
    TabPane tabs = workbench.layout().tabs();
    goTo.getItems()
        .add(
            entry(
                "Bottom tabs",
                "Shortcut+5",
                () -> {
                  workbench.layout().showScene();
                  tabs.requestFocus();
                }));
    goTo.getItems().add(goTo(workbench, "why", 6));
    menus.add(
        Menus.Name.VIEW,
        810,
        "Next tab",
        "F6",
        () ->
            tabs.getSelectionModel()
                .select((tabs.getSelectionModel().getSelectedIndex() + 1) % tabs.getTabs().size()));
    menus.add(Menus.Name.VIEW, 900, "Reset the layout", null, workbench.layout()::resetDividers);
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
