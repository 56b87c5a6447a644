package repscope.ui.panels.log;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.ui.shell.BackgroundTask;
import repscope.ui.shell.BackgroundTasks;
import repscope.unreal.log.ReadProgress;

/** Background work of which only the newest counts: starting one cancels the one before. */
final class LatestTask {
  private final BackgroundTasks tasks;
  private @Nullable BackgroundTask running;

  LatestTask(BackgroundTasks tasks) {
    this.tasks = tasks;
  }

  <T> void run(String title, BackgroundTasks.Work<T> work, Consumer<T> done) {
    cancel();
    running = tasks.run(title, work, done);
  }

  void cancel() {
    if (running != null) {
      running.cancel();
    }
  }

  /** Whether the newest work was cancelled. */
  boolean wasCancelled() {
    return running != null && running.isCancelled();
  }

  static ReadProgress progress(BackgroundTask task) {
    return (done, total) -> {
      task.progress((double) done / (double) Math.max(1, total));
      return true;
    };
  }
}
