package repscope.ui;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import repscope.io.file.BadInputException;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.model.command.Command;
import repscope.ui.controls.Controls;
import repscope.ui.shell.Feature;
import repscope.ui.shell.WindowSettings;
import repscope.ui.shell.Workbench;

/**
 * Opens the real window at 1280×720, paused, with settings of its own. Time passes only by {@link
 * #step}. A test fails if the window throws, or logs a CSS warning.
 */
public abstract class WindowFixture extends FxRobot {
  private static final Logger CSS = Logger.getLogger("javafx.css");

  @TempDir protected Path home;
  protected Workbench workbench;

  private final List<String> warnings = new CopyOnWriteArrayList<>();
  private final Handler handler =
      new Handler() {
        @Override
        public void publish(LogRecord entry) {
          if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
            warnings.add(entry.getMessage());
          }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
      };

  /** The features to install. A test may add one of its own. */
  protected List<Feature> features() {
    return Features.all();
  }

  @BeforeEach
  protected final void openWindow() throws Exception {
    FxToolkit.registerPrimaryStage();
    CSS.addHandler(handler);
    WindowSettings settings = new WindowSettings(home);
    settings.put("width", 1280);
    settings.put("height", 720);
    workbench =
        get(
            () -> {
              Stage stage = new Stage();
              stage.setX(0);
              stage.setY(0);
              Workbench made = Workbench.build(stage, settings, features());
              made.show();
              stage.requestFocus();
              return made;
            });
  }

  @AfterEach
  protected final void closeWindow() throws Throwable {
    release(new KeyCode[0]).release(new MouseButton[0]);
    String notice = notice();
    interact(
        () -> {
          workbench.stage().close();
          List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
    CSS.removeHandler(handler);
    WaitForAsyncUtils.checkException();
    assertThat(warnings).as("CSS warnings").isEmpty();
    assertThat(notice).doesNotContain("fault in RepScope");
  }

  /** Loads a scene from its JSON, and leaves it at tick 0. */
  protected void load(String json) {
    try {
      load(SceneReader.read("test.json", json.getBytes(StandardCharsets.UTF_8)));
    } catch (BadInputException e) {
      throw new AssertionError(e);
    }
  }

  protected void loadSample(String id) {
    load(requireNonNull(SampleScenes.find(id), id).load());
  }

  /** Loads one of the scenes that each show a rule of the engine. */
  protected void loadRule(String name) {
    try {
      load(Files.readString(Path.of("src/test/resources/scenes/engine", name + ".json")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  protected void load(SceneDocument document) {
    act(() -> workbench.documents().load(document, null));
  }

  /** Runs this many ticks, and waits until the window shows them. */
  protected void step(int ticks) {
    act(() -> workbench.session().step(ticks));
  }

  protected void submit(Command command) {
    act(() -> workbench.session().submit(command));
  }

  protected void select(String actor, String client) {
    act(() -> workbench.selection().select(actor, client));
  }

  /** Brings a tab or another region to the front. */
  protected void reveal(String region) {
    act(() -> workbench.regions().reveal(region));
  }

  /** Fires the menu entry with this text. */
  protected void menu(String text) {
    act(
        () ->
            workbench.menus().items().stream()
                .filter(item -> text.equals(item.getText()))
                .findFirst()
                .map(WindowFixture::toggled)
                .orElseThrow()
                .fire());
  }

  /** Picks from a combo box by its list, as a user does. */
  protected void choose(String query, String item) {
    clickOn(query);
    clickOn(
        lookup(".combo-box-popup .list-cell")
            .match(node -> item.equals(((Labeled) node).getText()) && Controls.isShowing(node))
            .<Node>query());
    settle();
  }

  /** The text of a label, button or field. */
  protected String text(String query) {
    Node node = lookup(query).query();
    return get(
        () ->
            node instanceof Labeled labeled
                ? labeled.getText()
                : ((TextInputControl) node).getText());
  }

  protected String notice() {
    return get(() -> workbench.notices().text());
  }

  /** Does something on the window's thread, and waits for all that follows from it. */
  protected void act(Runnable action) {
    get(
        () -> {
          action.run();
          return true;
        });
    settle();
  }

  /** Reads something on the window's thread. */
  protected <T> T get(Callable<T> read) {
    return await(WaitForAsyncUtils.asyncFx(read));
  }

  /** Waits until the simulation and background work are done, and the window is laid out. */
  protected void settle() {
    // One answer may lead to a further question, as when a new panel registers a probe.
    for (int quiet = 0; quiet < 3; quiet = get(() -> workbench.tasks().isIdle()) ? quiet + 1 : 0) {
      CompletableFuture<Boolean> done = new CompletableFuture<>();
      Platform.runLater(
          () -> {
            Parent root = workbench.stage().getScene().getRoot();
            root.applyCss();
            root.layout();
            workbench.session().whenSettled(() -> done.complete(true));
          });
      await(done);
    }
  }

  private static MenuItem toggled(MenuItem item) {
    if (item instanceof CheckMenuItem check) {
      check.setSelected(!check.isSelected());
    }
    return item;
  }

  protected static <T> T await(java.util.concurrent.Future<T> future) {
    try {
      return future.get(60, TimeUnit.SECONDS);
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }
}
