package repscope.ui.shell;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import repscope.frame.Frame;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Dialogs;
import repscope.ui.controls.Palette;
import repscope.ui.map.MapRegistry;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Selection;
import repscope.ui.session.Session;

/** All that a {@link Feature} can reach. Use it on the window's thread. */
public record Workbench(
    Stage stage,
    WindowSettings settings,
    Session session,
    WindowLayout layout,
    Theme theme,
    Palette palette,
    Menus menus,
    Notices notices,
    BackgroundTasks tasks,
    Dialogs dialogs,
    FileOpeners openers,
    SceneDocuments documents,
    MapRegistry maps) {
  /** Builds the window on the stage and installs the features. */
  public static Workbench build(Stage stage, WindowSettings settings, List<Feature> features) {
    // The panels are added to the window last, so that they are styled once, with all stylesheets
    // loaded.
    javafx.scene.Scene window = new javafx.scene.Scene(new Group());
    stage.setScene(window);
    PanelArrangement arrangement = new PanelArrangement(settings);
    Theme theme =
        new Theme(window, settings, arrangement.layoutProperty().isEqualTo(Layout.PRESENT));
    Palette palette = new Palette();
    Notices notices = new Notices();
    String paused = "The run was paused by a fault in RepScope.";
    Session session = new Session(Platform::runLater, fault -> notices.error(paused, fault));
    WindowLayout layout =
        new WindowLayout(window, settings, arrangement, notices, session::checkShowing);
    layout.root.getChildren().add(palette.node());
    BackgroundTasks tasks = new BackgroundTasks(notices, layout.progress);
    Dialogs dialogs = new Dialogs(stage);
    FileOpeners openers = new FileOpeners(settings, notices, stage);
    Workbench workbench =
        new Workbench(
            stage,
            settings,
            session,
            layout,
            theme,
            palette,
            new Menus(layout.menuBar),
            notices,
            tasks,
            dialogs,
            openers,
            new SceneDocuments(session, notices, dialogs, openers, tasks, layout),
            new MapRegistry());
    features.forEach(feature -> feature.install(workbench));
    layout.arrange();
    window.setRoot(layout.root);
    return workbench;
  }

  public Selection selection() {
    return session.selection();
  }

  public Regions regions() {
    return layout.regions;
  }

  /** Whether the keyboard, and not a click, put the focus where it is. */
  public boolean focusIsByKeyboard() {
    return layout.focusRing.isOn();
  }

  /**
   * Registers a panel. The factory is called when the panel is first needed, and the {@link Layout}
   * decides where it goes.
   */
  public <T extends Panel> PanelHandle<T> addPanel(
      String id, String title, Function<Workbench, T> factory) {
    return layout.register(id, title, () -> factory.apply(this));
  }

  /** Adds {@code styles/NAME.css} to the whole window. A panel names its own in its FXML. */
  public void addStylesheet(String name) {
    theme.add(name);
  }

  /** Registers a {@link FrameQuery} that is asked while the panel is showing. */
  public <T> FrameQuery<T> query(Node panel, Function<Frame, T> read, Consumer<T> show) {
    return session.query(
        () -> layout.opening ? Controls.isVisible(panel) : Controls.isShowing(panel), read, show);
  }

  /** Runs when the window closes in the ordinary way, before the settings are written. */
  public void onClose(Runnable listener) {
    stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> listener.run());
  }

  /** Shows the window as it was last left. */
  public void show() {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    stage.setWidth(Math.min(screen.getWidth(), settings.number("width", 1440, 800, 16_000)));
    stage.setHeight(Math.min(screen.getHeight(), settings.number("height", 880, 500, 16_000)));
    if (Boolean.parseBoolean(settings.get("maximized", "false"))) {
      stage.setMaximized(true);
    }
    stage.setOnCloseRequest(
        event -> {
          event.consume();
          quit();
        });
    // JavaFX calls this handler after those that onClose adds.
    stage.setOnHiding(event -> close());
    Controls.keepOpeningSize(stage);
    // The simulation's thread can then answer the panels while they are being styled.
    layout.opening = true;
    session.checkShowing();
    layout.opening = false;
    stage.show();
    session.checkShowing();
  }

  /** Closes the window, after asking about unsaved changes. */
  public void quit() {
    documents.confirmDiscard(stage::close);
  }

  private void close() {
    tasks.close();
    session.close();
    settings.put("maximized", stage.isMaximized());
    if (!stage.isMaximized() && !stage.isFullScreen()) {
      settings.put("width", stage.getWidth());
      settings.put("height", stage.getHeight());
    }
    try {
      settings.save();
    } catch (IOException e) {
      System.err.println("The window's settings could not be saved: " + e.getMessage());
    }
  }
}
