package repscope.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.concurrent.Task;
import javafx.concurrent.Worker;
import repscope.analysis.compare.RunClock;

/** One piece of background work: its progress, and whether it should stop. */
public final class BackgroundTask {
  /** Work that may fail. A failure is shown in the window. */
  public interface Work<T> {
    T run(BackgroundTask task) throws Exception;
  }

  /** Smaller changes are not reported, because each report wakes the window's thread. */
  private static final double PROGRESS_STEP = 0.005;

  private final Job<?> job;
  private final CompletableFuture<Boolean> cancellation = new CompletableFuture<>();
  private final List<Runnable> stopListeners = new ArrayList<>();
  private volatile double reported = -1;

  <T> BackgroundTask(Work<T> work, Consumer<T> done) {
    job = new Job<>(work, done);
  }

  /** The state, progress and failure, for the window's thread. */
  public Worker<?> worker() {
    return job;
  }

  /** Reports progress from 0 to 1, or -1 if it is unknown. Throws if the task was cancelled. */
  public void progress(double done) {
    if (Math.abs(done - reported) >= PROGRESS_STEP) {
      reported = done;
      job.report(done);
    }
    throwIfCancelled();
  }

  /** The real time, and this task's progress, for work that measures runs. */
  public RunClock clock() {
    return new RunClock() {
      @Override
      public long nanos() {
        return System.nanoTime();
      }

      @Override
      public void progress(double share) {
        BackgroundTask.this.progress(share);
      }
    };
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

  /** After this the result is never delivered, even if the work has already finished. */
  public void cancel() {
    job.cancel();
  }

  public boolean isCancelled() {
    return cancellation.isDone();
  }

  /** Its value is the action that delivers the result. */
  Task<Runnable> job() {
    return job;
  }

  /** Call this on the window's thread after the job has run. */
  void finish(Consumer<Throwable> failed) {
    stopListeners.forEach(Runnable::run);
    if (isCancelled()) {
      return;
    }
    if (job.getState() == Worker.State.FAILED) {
      failed.accept(job.getException());
    } else {
      job.getValue().run();
    }
  }

  private void throwIfCancelled() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }

  private final class Job<T> extends Task<Runnable> {
    private final Work<T> work;
    private final Consumer<T> done;

    Job(Work<T> work, Consumer<T> done) {
      this.work = work;
      this.done = done;
    }

    @Override
    protected Runnable call() throws Exception {
      T result = work.run(BackgroundTask.this);
      return () -> done.accept(result);
    }

    /** Never interrupts, because an interrupt closes file channels and releases their locks. */
    @Override
    public boolean cancel(boolean mayInterrupt) {
      cancellation.complete(true);
      return super.cancel(false);
    }

    void report(double done) {
      updateProgress(done, 1);
    }
  }
}
