package repscope.ui.menus;

import static repscope.ui.controls.Controls.label;
import static repscope.ui.shell.Menus.Name.HELP;

import atlantafx.base.theme.Styles;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import repscope.ui.controls.Dialogs;
import repscope.ui.controls.Input;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/** About, and the list of shortcuts, which is built from the menus and so is always current. */
public final class HelpMenuFeature implements Feature {

  @Override
  public void install(Workbench workbench) {
    Menus menus = workbench.menus();
    Dialogs dialogs = workbench.dialogs();
    Runnable showKeys = () -> dialogs.tell("Keyboard shortcuts", shortcuts(workbench));
    menus.add(HELP, 800, "Keyboard shortcuts", "F1", showKeys);
    menus.add(HELP, 900, "About RepScope", null, () -> dialogs.tell("About RepScope", about()));
  }

  /** One scrolling column, so that it fits any screen and font size. */
  private static Node shortcuts(Workbench workbench) {
    GridPane grid = new GridPane(14, 4);
    grid.setId("shortcuts");
    grid.add(label("Maps and panels", "panel-title"), 0, 0, 2, 1);
    addRow(grid, "Wheel, + and −", "Zoom a map");
    addRow(grid, "Drag, arrow keys", "Pan a map");
    addRow(grid, "Drag an actor", "Move it on the server");
    addRow(grid, "W A S D", "Walk, in a client's view");
    addRow(grid, "An ability's key", "Press it, in a client's view");
    addRow(grid, "Arrow keys", "Select a pair in Who has what");
    addRow(grid, "Esc", "Close a message");
    for (Menus.Name menu : Menus.Name.values()) {
      grid.add(label(menu.title(), "panel-title"), 0, grid.getRowCount(), 2, 1);
      workbench.menus().items(menu).stream()
          .filter(item -> item.getAccelerator() != null)
          .forEach(item -> addRow(grid, item.getAccelerator().getDisplayText(), item.getText()));
    }
    ScrollPane scroll = new ScrollPane(grid);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.ALWAYS);
    scroll.setPrefViewportHeight(0.7 * workbench.stage().getHeight());
    Input.pageKeys(scroll, scroll);
    scroll.setFocusTraversable(true);
    Platform.runLater(scroll::requestFocus);
    return scroll;
  }

  private static void addRow(GridPane grid, String keys, String effect) {
    grid.addRow(grid.getRowCount(), label(keys, "key-cap"), new Label(effect));
  }

  private static Node about() {
    String version = HelpMenuFeature.class.getPackage().getImplementationVersion();
    String javaFx = System.getProperty("javafx.version");
    return new VBox(
        8,
        label("RepScope" + (version == null ? "" : " " + version), Styles.TITLE_3),
        new Label("Who has what, and why? A debugger and teaching tool for replication graphs."),
        label(
            "It models Unreal Engine's Replication Graph, and contains none of its code.", "muted"),
        label("Java " + Runtime.version().feature() + ", JavaFX " + javaFx, "muted"));
  }
}
