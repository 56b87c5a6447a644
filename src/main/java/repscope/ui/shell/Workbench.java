package repscope.ui.shell;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import repscope.frame.Frame;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Dialogs;
import repscope.ui.controls.Palette;
import repscope.ui.map.MapRegistry;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Selection;
import repscope.ui.session.Session;

/** All that a {@link Feature} can reach. Use it on the window's thread. */
public final class Workbench {
  private final Stage stage;
  private final WindowSettings settings;
  private final Notices notices;
  private final Session session;
  private final WindowLayout layout;
  private final Theme theme;
  private final FocusRing focusRing;
  private final Menus menus;
  private final BackgroundTasks tasks;
  private final Dialogs dialogs;
  private final FileOpeners openers;
  private final SceneDocuments documents;
  private final Palette palette;
  private final MapRegistry maps = new MapRegistry();
  private final List<Runnable> closeListeners = new ArrayList<>();

  /** While the window opens, a panel counts as showing before its split pane has added it. */
  private boolean opening;

  /** Builds the window on the stage and installs the features. */
  public Workbench(Stage stage, WindowSettings settings, List<Feature> features) {
    this.stage = stage;
    this.settings = settings;
    // The panels are added to the window last, so that they are styled once, with all stylesheets
    // loaded.
    javafx.scene.Scene window = new javafx.scene.Scene(new Group());
    stage.setScene(window);
    theme = new Theme(window, settings);
    palette = new Palette();
    Notices banner = new Notices();
    notices = banner;
    session =
        new Session(
            Platform::runLater,
            fault -> banner.error("The run was paused by a fault in RepScope.", fault));
    layout = new WindowLayout(settings, notices.root());
    layout.root().getChildren().add(palette.node());

    focusRing = new FocusRing(window, layout.glass());
    window.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          // The editor handles shortcuts itself, so that it can first apply the text being typed.
          if (layout.sceneShowingProperty().get()) {
            Menus.runFunctionKey(window, event);
          }
        });

    window.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            banner.dismiss();
          }
        });
    menus = new Menus(layout.menuBar());
    tasks = new BackgroundTasks(notices, layout.progress());
    dialogs = new Dialogs(stage);
    openers = new FileOpeners(settings, notices, stage);
    documents = new SceneDocuments(session, notices, dialogs, openers, tasks, layout);
    window.addPostLayoutPulseListener(
        () -> {
          layout.dividers().hold();
          session.checkShowing();
          layout.regions().placeRing();
        });
    features.forEach(feature -> feature.install(this));
    window.setRoot(layout.root());
  }

  public Stage stage() {
    return stage;
  }

  public WindowSettings settings() {
    return settings;
  }

  public Session session() {
    return session;
  }

  public Selection selection() {
    return session.selection();
  }

  public WindowLayout layout() {
    return layout;
  }

  public Regions regions() {
    return layout.regions();
  }

  public Theme theme() {
    return theme;
  }

  public Menus menus() {
    return menus;
  }

  public Notices notices() {
    return notices;
  }

  public BackgroundTasks tasks() {
    return tasks;
  }

  public Dialogs dialogs() {
    return dialogs;
  }

  public FileOpeners openers() {
    return openers;
  }

  public SceneDocuments documents() {
    return documents;
  }

  public Palette palette() {
    return palette;
  }

  public MapRegistry maps() {
    return maps;
  }

  /** Whether the keyboard, and not a click, put the focus where it is. */
  public boolean focusIsByKeyboard() {
    return focusRing.isOn();
  }

  /**
   * Registers a panel. The factory is called when the panel is first needed, and {@link Place}
   * decides where it goes.
   */
  public <T extends Panel> PanelHandle<T> addPanel(
      String id, String title, Function<Workbench, T> factory) {
    return layout.register(id, title, () -> factory.apply(this));
  }

  /**
   * Adds {@code styles/NAME.css} to the whole window. A panel names its own stylesheet in its FXML.
   */
  public void addStylesheet(String name) {
    theme.add(name);
  }

  /** Registers a {@link FrameQuery} that is asked while the panel is showing. */
  public <T> FrameQuery<T> query(Node panel, Function<Frame, T> read, Consumer<T> show) {
    return session.query(
        () -> opening ? Controls.isVisible(panel) : Controls.isShowing(panel), read, show);
  }

  /** Runs when the window closes in the ordinary way, before the settings are written. */
  public void onClose(Runnable listener) {
    closeListeners.add(listener);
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
    stage.setOnHiding(event -> close());
    Controls.keepOpeningSize(stage);
    // The simulation's thread can then answer the panels while they are being styled.
    opening = true;
    session.checkShowing();
    opening = false;
    stage.show();
    session.checkShowing();
  }

  /** Closes the window, after asking about unsaved changes. */
  public void quit() {
    documents.confirmDiscard(stage::close);
  }

  private void close() {
    closeListeners.forEach(Runnable::run);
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
