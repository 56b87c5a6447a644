package repscope.ui.log;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.ui.shell.Task;
import repscope.ui.shell.Tasks;
import repscope.unreal.Progress;

/** Background work of which only the newest counts: starting one cancels the one before. */
final class Latest {
  private final Tasks tasks;
  private @Nullable Task running;

  Latest(Tasks tasks) {
    this.tasks = tasks;
  }

  <T> void run(String title, Tasks.Work<T> work, Consumer<T> done) {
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

  static Progress progress(Task task) {
    return (done, total) -> {
      task.progress((double) done / (double) Math.max(1, total));
      return true;
    };
  }
}
