package repscope.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneDocument;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.WindowSettings;
import repscope.ui.shell.Workbench;

/** The JavaFX application: one window with every feature. */
public final class RepScopeApp extends Application {
  /** Loaded in the background while the window is built. */
  private final Future<SceneDocument> opening =
      BackgroundTasks.preload(() -> SampleScenes.all().get(0).load());

  private final Future<Image> icon = BackgroundTasks.preload(() -> new Image("repscope.png"));

  @Override
  public void start(Stage stage) throws ExecutionException, InterruptedException {
    WindowSettings settings = new WindowSettings(WindowSettings.defaultFolder());
    Workbench workbench = Workbench.build(stage, settings, Features.all());
    Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> report(workbench, fault));
    // The sample loads first, so that a file that cannot be read leaves a working window.
    List<String> files = getParameters().getRaw();
    Runnable openFiles = () -> files.forEach(file -> workbench.openers().open(Path.of(file)));
    workbench.documents().loadSample(SampleScenes.all().get(0), opening.get(), openFiles);
    stage.getIcons().add(icon.get());
    workbench.show();
  }

  private static void report(Workbench workbench, Throwable fault) {
    Logger.getLogger("repscope").log(Level.WARNING, "A fault in the window", fault);
    Platform.runLater(
        () -> workbench.notices().error("That failed because of a fault in RepScope.", fault));
  }
}
