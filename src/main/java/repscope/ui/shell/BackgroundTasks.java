package repscope.ui.shell;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import repscope.sim.Simulation;
import repscope.ui.controls.Controls;
import repscope.ui.session.Session;

/** Runs long work in the background, with a progress bar and a cancel button in the status line. */
public final class BackgroundTasks {
  /** Work that may fail. A failure is shown in the window. */
  public interface Work<T> {
    T run(BackgroundTask task) throws Exception;
  }

  private final Session session;
  private final Notices notices;
  private final Pane bar;
  private final Set<BackgroundTask> active = new LinkedHashSet<>();

  BackgroundTasks(Session session, Notices notices, Pane bar) {
    this.session = session;
    this.notices = notices;
    this.bar = bar;
  }

  /**
   * Runs the work, then {@code done} on the window's thread. The title reads like "Opening a.json".
   */
  public <T> BackgroundTask run(String title, Work<T> work, Consumer<T> done) {
    BackgroundTask task = new BackgroundTask();
    Runnable hide = showProgress(title, task);
    active.add(task);
    Consumer<Runnable> finish =
        outcome ->
            Platform.runLater(
                () -> {
                  hide.run();
                  active.remove(task);
                  if (!task.isCancelled()) {
                    outcome.run();
                  }
                });
    Thread thread =
        new Thread(
            () -> {
              try {
                T result = work.run(task);
                finish.accept(() -> done.accept(result));
              } catch (Exception | OutOfMemoryError | StackOverflowError e) {
                finish.accept(() -> notices.error(title + " failed.", e));
              }
            },
            title);
    thread.setDaemon(true);
    thread.start();
    return task;
  }

  /** Runs work on a private copy of the simulation, which it may step as it likes. */
  public <T> BackgroundTask onCopy(
      String title, BiFunction<Simulation, BackgroundTask, T> work, Consumer<T> done) {
    return run(title, task -> work.apply(session.awaitCopy(), task), done);
  }

  public boolean isIdle() {
    return active.isEmpty();
  }

  void cancelAll() {
    active.forEach(BackgroundTask::cancel);
  }

  /** The bar appears only after a moment, so that quick work does not make the line flicker. */
  private Runnable showProgress(String title, BackgroundTask task) {
    ProgressBar progress = new ProgressBar();
    progress.setAccessibleText(title);
    HBox row =
        new HBox(
            new Label(title),
            progress,
            Controls.iconButton("cancel-task", Feather.X, "Cancel", task::cancel));
    row.getStyleClass().add("task");
    Timeline poll =
        new Timeline(
            new KeyFrame(
                Duration.millis(200),
                event -> {
                  progress.setProgress(task.fraction());
                  Controls.show(row, !task.isCancelled());
                }));
    poll.setCycleCount(Animation.INDEFINITE);
    poll.play();
    Controls.show(row, false);
    bar.getChildren().add(row);
    return () -> {
      poll.stop();
      bar.getChildren().remove(row);
    };
  }
}
