package repscope.ui.menus;

import static repscope.ui.shell.Menus.Name.VIEW;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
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
  private static final List<String> GO_TO =
      List.of("graph", "map", "clients", "inspector", "matrix", "why");

  @Override
  public void install(Workbench workbench) {
    Menus menus = workbench.menus();
    WindowLayout layout = workbench.layout();
    BooleanProperty dark = workbench.theme().darkProperty();
    menus.addSwitch(VIEW, 100, "Dark theme", "Shortcut+D", dark);
    // Escape closes messages and cancels typing, so it must not also leave full screen.
    Stage stage = workbench.stage();
    stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    stage.setFullScreenExitHint("F11 leaves full screen");
    menus.add(VIEW, 115, "Full screen", "F11", () -> stage.setFullScreen(!stage.isFullScreen()));
    Runnable toggle = () -> dark.set(!dark.get());
    layout.addToolbar(
        950, Controls.iconButton("theme", Feather.MOON, "Light or dark theme (Ctrl+D)", toggle));
    List<MenuItem> goTo = menus.add(VIEW, 800, new Menu("Go to"), null).getItems();
    for (String region : GO_TO) {
      Regions.Part part = workbench.regions().get(region);
      MenuItem item =
          Menus.item(part.title(), () -> Focus.first(workbench.regions().reveal(region)));
      item.setAccelerator(KeyCombination.valueOf("Shortcut+" + (goTo.size() + 1)));
      goTo.add(item);
    }
  }
}
