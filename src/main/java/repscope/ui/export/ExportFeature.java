package repscope.ui.export;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseEvent;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Regions;
import repscope.ui.shell.Workbench;

/** The menu entries and the context menu that take pictures. */
public final class ExportFeature implements Feature {
  /** These come first, because the lists are longer than a small screen. */
  private static final Set<String> MOST_WANTED =
      Set.of("window", "map", "clients", "graph", "matrix");

  @Override
  public void install(Workbench workbench) {
    Screenshots pictures = new Screenshots(workbench);
    Consumer<String> save =
        region ->
            pictures.whenShown(
                region,
                part ->
                    workbench
                        .openers()
                        .chooseTarget("Save a picture", region + ".png")
                        .ifPresent(file -> pictures.save(region, file)));
    Menu copyMenu =
        workbench.menus().add(Menus.Name.FILE, 600, new Menu("Copy a picture of"), null);
    Menu saveMenu =
        workbench.menus().add(Menus.Name.FILE, 610, new Menu("Save a picture of"), null);
    workbench
        .menus()
        .add(
            Menus.Name.FILE,
            620,
            "Save an animated GIF…",
            null,
            () -> GifDialog.show(workbench, "window"));
    Runnable list =
        () -> {
          List<Regions.Part> parts =
              workbench.regions().all().stream()
                  .sorted(
                      Comparator.comparing((Regions.Part part) -> !MOST_WANTED.contains(part.id()))
                          .thenComparing(Regions.Part::title))
                  .toList();
          copyMenu
              .getItems()
              .setAll(
                  parts.stream()
                      .map(part -> Menus.item(part.title(), () -> pictures.copy(part.id())))
                      .toList());
          saveMenu
              .getItems()
              .setAll(
                  parts.stream()
                      .map(part -> Menus.item(part.title(), () -> save.accept(part.id())))
                      .toList());
        };
    // Features that are installed later add regions too.
    Platform.runLater(list);
    copyMenu
        .getParentMenu()
        .addEventHandler(
            Menu.ON_SHOWING,
            event -> {
              if (event.getTarget().equals(copyMenu.getParentMenu())) {
                list.run();
              }
            });

    ContextMenu popup = new ContextMenu();
    javafx.scene.Scene window = workbench.stage().getScene();
    window.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> popup.hide());
    window.addEventHandler(
        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
        event -> {
          popup.getItems().clear();
          for (Regions.Part part : around(workbench.regions(), (Node) event.getTarget())) {
            if (!popup.getItems().isEmpty()) {
              popup.getItems().add(new SeparatorMenuItem());
            }
            popup
                .getItems()
                .addAll(
                    Menus.item("Copy a picture: " + part.title(), () -> pictures.copy(part.id())),
                    Menus.item(
                        "Save a picture: " + part.title() + "…", () -> save.accept(part.id())),
                    Menus.item(
                        "Save a GIF: " + part.title() + "…",
                        () -> GifDialog.show(workbench, part.id())));
          }
          popup.show(workbench.stage(), event.getScreenX(), event.getScreenY());
        });
  }

  /**
   * The regions that contain the node, innermost first. Empty if the node has its own context menu.
   */
  private static List<Regions.Part> around(Regions regions, Node target) {
    List<Regions.Part> parts = new ArrayList<>();
    for (Node at = target; at != null; at = at.getParent()) {
      if (at instanceof Control control
          && (control.getContextMenu() != null || (at instanceof TextInputControl))) {
        return List.of();
      }
      for (Regions.Part part : regions.all()) {
        if (part.is(at)) {
          parts.add(part);
        }
      }
    }
    return parts;
  }
}
