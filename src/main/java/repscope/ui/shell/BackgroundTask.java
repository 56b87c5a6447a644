package repscope.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.concurrent.Task;

/**
 * One piece of background work. {@link BackgroundTasks} starts it. Its value is the action that
 * delivers the result.
 */
public final class BackgroundTask extends Task<Runnable> {
  /** Work that may fail. A failure is shown in the window. */
  public interface Work<T> {
    T run(BackgroundTask task) throws Exception;
  }

  /**
   * Smaller changes of progress are not reported, because each report wakes the window's thread.
   */
  private static final double PROGRESS_STEP = 0.005;

  private final Work<Runnable> work;
  private final CompletableFuture<Boolean> cancellation = new CompletableFuture<>();
  private final List<Runnable> stopListeners = new ArrayList<>();
  private volatile double reported = -1;

  <T> BackgroundTask(Work<T> work, Consumer<T> done) {
    this.work =
        task -> {
          T result = work.run(task);
          return () -> done.accept(result);
        };
  }

  /** Reports progress from 0 to 1, or -1 if it is unknown. Throws if the task was cancelled. */
  public void progress(double done) {
    if (Math.abs(done - reported) >= PROGRESS_STEP) {
      reported = done;
      updateProgress(done, 1);
    }
    throwIfCancelled();
  }

  /** Waits for the future. Throws if the task is cancelled first. */
  public <T> T await(CompletableFuture<T> future) {
    CompletableFuture.anyOf(future, cancellation).join();
    throwIfCancelled();
    return future.join();
  }

  /**
   * Runs the listener on the window's thread once the work has really stopped, for whatever reason,
   * and before any result is delivered.
   */
  public void whenStopped(Runnable listener) {
    stopListeners.add(listener);
  }

  /**
   * After this the result is never delivered, even if the work has already finished. The thread is
   * never interrupted, because an interrupt closes file channels and releases their locks.
   */
  @Override
  public boolean cancel(boolean mayInterrupt) {
    cancellation.complete(true);
    return super.cancel(false);
  }

  @Override
  public boolean isCancelled() {
    return cancellation.isDone();
  }

  @Override
  protected Runnable call() throws Exception {
    return work.run(this);
  }

  /** Call this on the window's thread after {@link #run} has returned. */
  void finish(Consumer<Throwable> failed) {
    stopListeners.forEach(Runnable::run);
    if (isCancelled()) {
      return;
    }
    if (getState() == State.FAILED) {
      failed.accept(getException());
    } else {
      getValue().run();
    }
  }

  private void throwIfCancelled() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }
}
