package repscope.ui.menus;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Input;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/**
 * About, and the list of shortcuts. The list is built from the menus, so it is never out of date.
 */
public final class HelpMenuFeature implements Feature {
  private static final List<List<String>> GESTURES =
      List.of(
          List.of("Wheel, + and −", "Zoom a map"),
          List.of("Drag, arrow keys", "Pan a map"),
          List.of("Drag an actor", "Move it on the server"),
          List.of("W A S D", "Walk, in a client's view"),
          List.of("An ability's key", "Press it, in a client's view"),
          List.of("Arrow keys", "Select a pair in Who has what"),
          List.of("Esc", "Close a message"));

  @Override
  public void install(Workbench workbench) {
    workbench
        .menus()
        .add(
            Menus.Name.HELP,
            800,
            "Keyboard shortcuts",
            "F1",
            () ->
                workbench
                    .dialogs()
                    .tell(
                        "Keyboard shortcuts",
                        shortcuts(workbench.menus(), 0.7 * workbench.stage().getHeight())));
    workbench
        .menus()
        .add(
            Menus.Name.HELP,
            900,
            "About RepScope",
            null,
            () -> workbench.dialogs().tell("About RepScope", about()));
  }

  /** One scrolling column, so that it fits any screen and font size. */
  private static Node shortcuts(Menus menus, double height) {
    GridPane grid = new GridPane(14, 4);
    grid.setId("shortcuts");
    addGroup(grid, "Maps and panels", GESTURES);
    for (Menus.Name menu : Menus.Name.values()) {
      addGroup(
          grid,
          menu.title(),
          menus.items(menu).stream()
              .filter(item -> item.getAccelerator() != null)
              .map(item -> List.of(item.getAccelerator().getDisplayText(), item.getText()))
              .toList());
    }
    ScrollPane scroll = new ScrollPane(grid);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.ALWAYS);
    scroll.setPrefViewportHeight(height);
    Input.pageKeys(scroll, scroll);
    scroll.setFocusTraversable(true);
    Platform.runLater(scroll::requestFocus);
    return scroll;
  }

  private static void addGroup(GridPane grid, String title, List<List<String>> rows) {
    grid.add(Controls.label(title, "panel-title"), 0, grid.getRowCount(), 2, 1);
    for (List<String> row : rows) {
      grid.addRow(grid.getRowCount(), Controls.label(row.get(0), "key-cap"), new Label(row.get(1)));
    }
  }

  private static Node about() {
    String version = HelpMenuFeature.class.getPackage().getImplementationVersion();
    return new VBox(
        8,
        Controls.label("RepScope" + (version == null ? "" : " " + version), Styles.TITLE_3),
        new Label("Who has what, and why? A debugger and teaching tool for replication graphs."),
        Controls.label(
            "It models Unreal Engine's Replication Graph, and holds none of its code.", "muted"),
        Controls.label(
            "Java "
                + Runtime.version().feature()
                + ", JavaFX "
                + System.getProperty("javafx.version"),
            "muted"));
  }
}
