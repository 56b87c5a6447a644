package repscope.ui.panels.log;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.util.WaitForAsyncUtils;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;

/** The window on a scene, with ways to open and extend logs. */
abstract class LogFixture extends WindowFixture {
  @BeforeEach
  void startOnAScene() {
    load("{\"name\": \"Before\", \"clients\": [{\"name\": \"Red\"}]}");
  }

  Path open(String name, String text) throws IOException {
    Path file = Files.writeString(home.resolve(name), text);
    act(() -> workbench.openers().open(file));
    return file;
  }

  static void append(Path file, String text) throws IOException {
    Files.writeString(file, text, StandardOpenOption.APPEND);
  }

  void press(String query) {
    clickOn(query);
    settle();
  }

  int tick() {
    return get(() -> workbench.session().tickProperty().get());
  }

  boolean isRunning() {
    return get(() -> workbench.session().runningProperty().get());
  }

  void waitUntil(Callable<Boolean> condition) throws TimeoutException {
    WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, condition);
    settle();
  }

  List<String> firstColumn(String query) {
    TextTable table = lookup(query).query();
    return get(() -> table.getItems().stream().map(row -> row.get(0)).toList());
  }

  /** The texts of the labels that show in a part of the window. */
  List<String> labels(String query) {
    return get(
        () ->
            lookup(query + " .label").queryAllAs(Labeled.class).stream()
                .filter(Controls::isShowing)
                .map(Labeled::getText)
                .toList());
  }
}
