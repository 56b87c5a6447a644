package repscope.ui.shell;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.concurrent.ScheduledService;
import javafx.concurrent.Service;
import javafx.concurrent.Task;
import javafx.concurrent.Worker;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.util.Duration;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.function.FailableConsumer;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import repscope.ui.controls.Controls;

/**
 * Runs all of the window's background work, and shows any failure. Use it on the window's thread,
 * where the callbacks also run.
 */
public final class BackgroundTasks {
  /** A shorter task shows no progress bar, so that the status line does not flicker. */
  private static final Duration PROGRESS_DELAY = Duration.millis(200);

  private static final Executor THREADS =
      Executors.newCachedThreadPool(
          BasicThreadFactory.builder().namingPattern("background").daemon(true).build());

  private final Notices notices;
  private final Pane statusLine;
  private final Set<BackgroundTask> active = new LinkedHashSet<>();
  private final List<Service<?>> services = new ArrayList<>();
  private boolean closed;

  BackgroundTasks(Notices notices, Pane statusLine) {
    this.notices = notices;
    this.statusLine = statusLine;
  }

  /** Starts work before there is a window. The caller waits for the result or the failure. */
  public static <T> Future<T> preload(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    THREADS.execute(task);
    return task;
  }

  /**
   * Runs the work with a progress bar and a cancel button, then passes its result to {@code done}.
   * The title is a phrase such as "Opening a.json".
   */
  public <T> BackgroundTask run(String title, BackgroundTask.Work<T> work, Consumer<T> done) {
    BackgroundTask task = new BackgroundTask(work, done);
    showProgress(title, task);
    active.add(task);
    task.whenStopped(() -> active.remove(task));
    THREADS.execute(
        () -> {
          task.job().run();
          Platform.runLater(
              () -> task.finish(failure -> notices.error(title + " failed.", failure)));
        });
    return task;
  }

  /** As {@link #run}, for work that only writes the file. */
  public void save(
      Path file, FailableConsumer<BackgroundTask, Exception> write, Consumer<Path> done) {
    run(
        "Saving " + file.getFileName(),
        task -> {
          write.accept(task);
          return file;
        },
        done);
  }

  public LatestTask latest() {
    return new LatestTask();
  }

  /** For jobs that show no progress and must not overlap. */
  public JobQueue queue(Consumer<Throwable> failed) {
    return manage(new JobQueue(), failed);
  }

  /** A queue whose failures are shown under this headline. */
  public JobQueue queue(String headline) {
    return queue(fault -> notices.error(headline, fault));
  }

  /**
   * A service that repeats the work without showing progress, from when the caller starts it until
   * it is cancelled or fails.
   */
  public <T> Service<?> repeating(
      String title, Duration period, BackgroundTask.Work<T> work, Consumer<T> done) {
    ScheduledService<Runnable> service =
        new ScheduledService<>() {
          @Override
          protected Task<Runnable> createTask() {
            return new BackgroundTask(work, done).job();
          }

          /** JavaFX's own restart leaves the previous delay running, and only cancel stops it. */
          @Override
          public void restart() {
            cancel();
            super.restart();
          }
        };
    service.setDelay(period);
    service.setPeriod(period);
    service.setRestartOnFailure(false);
    service.setOnSucceeded(event -> service.getValue().run());
    return manage(service, failure -> notices.error(title + " failed.", failure));
  }

  /** Whether no task started by {@link #run} is still working. */
  public boolean isIdle() {
    return active.isEmpty();
  }

  void close() {
    closed = true;
    active.forEach(BackgroundTask::cancel);
    services.forEach(Service::cancel);
  }

  private <S extends Service<?>> S manage(S service, Consumer<Throwable> failed) {
    service.setExecutor(THREADS);
    service.setOnFailed(event -> failed.accept(service.getException()));
    services.add(service);
    return service;
  }

  private void showProgress(String title, BackgroundTask task) {
    Button cancel = Controls.iconButton("cancel-task", Feather.X, "Cancel", task::cancel);
    HBox row = new HBox(new Label(title), cancel);
    row.getStyleClass().add("task");
    row.managedProperty().bind(row.visibleProperty());
    row.setVisible(false);
    PauseTransition delay = new PauseTransition(PROGRESS_DELAY);
    delay.setOnFinished(
        event -> {
          ProgressBar progress = new ProgressBar();
          progress.setAccessibleText(title);
          progress.progressProperty().bind(task.worker().progressProperty());
          row.getChildren().add(1, progress);
          row.visibleProperty()
              .bind(task.worker().stateProperty().isNotEqualTo(Worker.State.CANCELLED));
        });
    delay.play();
    statusLine.getChildren().add(row);
    task.whenStopped(delay::stop);
    task.whenStopped(() -> statusLine.getChildren().remove(row));
  }

  /** Runs tasks of which only the newest matters: starting one cancels the previous one. */
  public final class LatestTask {
    private @Nullable BackgroundTask newest;

    private LatestTask() {}

    public <T> BackgroundTask run(String title, BackgroundTask.Work<T> work, Consumer<T> done) {
      cancel();
      newest = BackgroundTasks.this.run(title, work, done);
      return newest;
    }

    public void cancel() {
      if (newest != null) {
        newest.cancel();
      }
    }

    /** Whether the newest task is still working and has not been cancelled. */
    public boolean isRunning() {
      return active.contains(newest) && !wasCancelled();
    }

    public boolean wasCancelled() {
      return newest != null && newest.isCancelled();
    }
  }

  /** Runs one job at a time, to its end. Of the jobs that wait, only the newest is run. */
  public final class JobQueue extends Service<Runnable> {
    private @Nullable Runnable waiting;

    private JobQueue() {
      runningProperty().addListener((p, was, now) -> Platform.runLater(this::startNext));
    }

    public void submit(Runnable job) {
      waiting = job;
      startNext();
    }

    @Override
    protected Task<Runnable> createTask() {
      Runnable job = requireNonNull(waiting);
      waiting = null;
      return new BackgroundTask(task -> Executors.callable(job).call(), nothing -> {}).job();
    }

    private void startNext() {
      if (waiting != null && !isRunning() && !closed) {
        reset();
        start();
      }
    }
  }
}
