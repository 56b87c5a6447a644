package repscope.ui.help;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import repscope.ui.kit.Controls;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/** The list of shortcuts, made from the menus so that it is never out of date, and About. */
public final class HelpFeature implements Feature {
  private static final List<List<String>> GESTURES =
      List.of(
          List.of("Wheel, + and −", "Zoom a map"),
          List.of("Drag, arrow keys", "Pan a map"),
          List.of("Drag an actor", "Move it on the server"),
          List.of("W A S D", "Walk, in a client's view"),
          List.of("An ability's key", "Press it, in a client's view"),
          List.of("Arrow keys", "Select a pair in Who has what"));

  @Override
  public void install(Workbench workbench) {
    workbench
        .menus()
        .add(
            Menus.Name.HELP,
            800,
            "Keyboard shortcuts",
            "F1",
            () -> workbench.dialogs().tell("Keyboard shortcuts", shortcuts(workbench.menus())));
    workbench
        .menus()
        .add(
            Menus.Name.HELP,
            900,
            "About RepScope",
            null,
            () -> workbench.dialogs().tell("About RepScope", about()));
  }

  private static Node shortcuts(Menus menus) {
    List<List<String>> rows = new ArrayList<>();
    for (MenuItem item : menus.items()) {
      if (item.getAccelerator() != null) {
        rows.add(List.of(item.getAccelerator().getDisplayText(), item.getText()));
      }
    }
    rows.addAll(GESTURES);
    GridPane grid = new GridPane(14, 4);
    int height = Math.min(20, (rows.size() + 1) / 2);
    for (int i = 0; i < rows.size(); i++) {
      grid.add(Controls.label(rows.get(i).get(0), "key-cap"), i / height * 2, i % height);
      grid.add(new Label(rows.get(i).get(1)), i / height * 2 + 1, i % height);
    }
    return grid;
  }

  private static Node about() {
    String version = HelpFeature.class.getPackage().getImplementationVersion();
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
