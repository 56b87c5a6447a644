package repscope.ui.shell;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.jspecify.annotations.Nullable;

/** The menu in a panel's heading. */
final class PanelMenu {
  private PanelMenu() {}

  /** The entries for a panel in the area. A null area stands for the panel's own window. */
  static List<MenuItem> of(
      PanelHandle<?> panel,
      @Nullable PanelArea area,
      PanelArrangement arrangement,
      List<PanelHandle<?>> all) {
    String id = panel.id();
    if (area == null) {
      return List.of(
          Menus.item("Back to the main window", () -> arrangement.returnToMainWindow(id)));
    }
    boolean filled = id.equals(arrangement.filled());
    List<MenuItem> items = new ArrayList<>();
    items.add(
        Menus.item(
            filled ? "Back to the layout" : "Fill the window",
            () -> arrangement.fill(filled ? null : id)));
    items.add(Menus.item("Open in its own window", () -> arrangement.openInOwnWindow(id)));
    if (Place.of(id) == Place.AREA) {
      Menu move = new Menu("Move to");
      PanelArea.OF_LAYOUTS.stream()
          .filter(other -> filled || other != area)
          .forEach(
              other ->
                  move.getItems()
                      .add(Menus.item(other.title(), () -> arrangement.move(id, other))));
      items.add(move);
    }
    items.add(Menus.item("Hide", () -> arrangement.hide(id)));
    if (Place.of(id) == Place.AREA) {
      Menu others = new Menu("Show here");
      all.stream()
          .filter(other -> Place.of(other.id()) == Place.AREA && !other.equals(panel))
          .sorted(Comparator.comparing(other -> other.titleProperty().get()))
          .forEach(
              other ->
                  others
                      .getItems()
                      .add(
                          Menus.item(
                              other.titleProperty().get(),
                              () -> {
                                if (filled) {
                                  arrangement.fill(other.id());
                                } else {
                                  arrangement.move(other.id(), area);
                                }
                              })));
      items.addAll(List.of(new SeparatorMenuItem(), others));
    }
    return items;
  }
}
