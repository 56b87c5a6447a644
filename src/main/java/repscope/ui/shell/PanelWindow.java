package repscope.ui.shell;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import repscope.ui.controls.Controls;

/** A panel's own window. It has the main window's styles and shortcuts, and remembers its place. */
final class PanelWindow {
  private static final double LIMIT = 100_000;

  final AreaView view;
  final Stage stage = new Stage();
  private final WindowSettings settings;
  private final String key;

  /** {@code closed} runs when the user closes the window. */
  PanelWindow(
      PanelHandle<?> panel, AreaView view, Scene main, WindowSettings settings, Runnable closed) {
    this.view = view;
    this.settings = settings;
    key = "window." + panel.id() + ".";
    StackPane root =
        new StackPane(
            Controls.placeholder("This panel comes back when you answer the lesson's question."),
            view);
    root.getChildren().get(0).visibleProperty().bind(view.visibleProperty().not());
    root.getStyleClass().add("shell");
    Scene scene = new Scene(root);
    Bindings.bindContent(scene.getStylesheets(), main.getStylesheets());
    scene.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event ->
            Menus.shortcut(main, event)
                .ifPresent(
                    action -> {
                      event.consume();
                      action.run();
                    }));
    stage.setScene(scene);
    stage
        .titleProperty()
        .bind(
            Bindings.when(view.visibleProperty())
                .then(panel.titleProperty().concat(" - RepScope"))
                .otherwise("RepScope"));
    stage.getIcons().setAll(((Stage) main.getWindow()).getIcons());
    stage.setOnCloseRequest(event -> closed.run());
    stage.setWidth(settings.number(key + "width", 900, 200, LIMIT));
    stage.setHeight(settings.number(key + "height", 560, 150, LIMIT));
    double x = settings.number(key + "x", Double.NaN, -LIMIT, LIMIT);
    double y = settings.number(key + "y", Double.NaN, -LIMIT, LIMIT);
    // The screen that it was last on may be gone.
    if (!Double.isNaN(x + y)
        && !Screen.getScreensForRectangle(x, y, stage.getWidth(), 1).isEmpty()) {
      stage.setX(x);
      stage.setY(y);
    }
    Controls.keepOpeningSize(stage);
  }

  void setCovered(boolean covered) {
    view.setVisible(!covered);
  }

  void close() {
    if (stage.isShowing()) {
      settings.put(key + "x", stage.getX());
      settings.put(key + "y", stage.getY());
      settings.put(key + "width", stage.getWidth());
      settings.put(key + "height", stage.getHeight());
    }
    view.show(List.of(), null);
    stage.close();
  }
}
