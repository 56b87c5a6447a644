package repscope.ui.export;

import static repscope.ui.shell.Menus.Name.FILE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import repscope.ui.controls.Controls;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Regions.Part;
import repscope.ui.shell.Workbench;

/** The menu entries and the context menu that take pictures and copy text. */
public final class ExportFeature {
  /** These come first, because the lists are longer than a small screen. */
  private static final Set<String> MOST_WANTED =
      Set.of("window", "map", "clients", "graph", "matrix");

  private final Workbench workbench;
  private final Screenshots pictures;
  private final Menu copyMenu = new Menu("Copy a picture of");
  private final Menu saveMenu = new Menu("Save a picture of");
  private final ContextMenu popup = new ContextMenu();

  public ExportFeature(Workbench workbench) {
    this.workbench = workbench;
    pictures = new Screenshots(workbench);
    Menus menus = workbench.menus();
    menus.add(FILE, 600, copyMenu, null);
    menus.add(FILE, 610, saveMenu, null);
    menus.add(
        FILE,
        620,
        "Save an animated GIF…",
        null,
        () ->
            GifDialog.show(
                workbench,
                Objects.requireNonNullElse(workbench.layout().arrangement().filled(), "window")));
    // Features that are installed later add regions too.
    Platform.runLater(this::listRegions);
    Menu file = copyMenu.getParentMenu();
    file.addEventHandler(
        Menu.ON_SHOWING,
        event -> {
          if (event.getTarget().equals(file)) {
            listRegions();
          }
        });
    workbench
        .layout()
        .onEachWindow(
            window -> {
              window.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> popup.hide());
              window.addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, this::showPopup);
              window.addEventHandler(KeyEvent.KEY_PRESSED, TextCopying::copyOnShortcut);
            });
  }

  private void listRegions() {
    List<Part> parts = new ArrayList<>(workbench.regions().all());
    parts.sort(
        Comparator.comparing((Part part) -> !MOST_WANTED.contains(part.id()))
            .thenComparing(Part::title));
    copyMenu.getItems().clear();
    saveMenu.getItems().clear();
    for (Part part : parts) {
      copyMenu.getItems().add(Menus.item(part.title(), () -> pictures.copy(part.id())));
      saveMenu.getItems().add(Menus.item(part.title(), () -> pictures.saveAs(part.id())));
    }
  }

  private void showPopup(ContextMenuEvent event) {
    List<MenuItem> items = popup.getItems();
    items.clear();
    String text = TextCopying.at((Node) event.getTarget());
    if (!text.isEmpty()) {
      items.add(Menus.item("Copy this text", () -> Controls.copy(text)));
    }
    for (Part part : around((Node) event.getTarget())) {
      if (!items.isEmpty()) {
        items.add(new SeparatorMenuItem());
      }
      String id = part.id();
      items.add(Menus.item("Copy a picture: " + part.title(), () -> pictures.copy(id)));
      items.add(Menus.item("Save a picture: " + part.title() + "…", () -> pictures.saveAs(id)));
      items.add(
          Menus.item("Save a GIF: " + part.title() + "…", () -> GifDialog.show(workbench, id)));
    }
    popup.show(
        ((javafx.scene.Scene) event.getSource()).getWindow(),
        event.getScreenX(),
        event.getScreenY());
  }

  /** The regions around the node, innermost first. Empty if it has its own context menu. */
  private List<Part> around(Node target) {
    List<Part> parts = new ArrayList<>();
    for (Node at = target; at != null; at = at.getParent()) {
      if (at instanceof Control control
          && (control.getContextMenu() != null || at instanceof TextInputControl)) {
        return List.of();
      }
      for (Part part : workbench.regions().all()) {
        if (part.is(at)) {
          parts.add(part);
        }
      }
    }
    return parts;
  }
}
