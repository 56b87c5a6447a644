package repscope.ui.shell;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;

/** A thread for upkeep that shows no progress. Of the jobs that wait, only the latest is done. */
public final class LatestJobExecutor {
  private final ThreadPoolExecutor executor;
  private final Consumer<Throwable> failed;

  /** {@code failed} is told on the window's thread. */
  public LatestJobExecutor(String name, Consumer<Throwable> failed) {
    this.failed = failed;
    executor =
        new ThreadPoolExecutor(
            0,
            1,
            10,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(1),
            job -> {
              Thread thread = new Thread(job, name);
              thread.setDaemon(true);
              return thread;
            },
            new ThreadPoolExecutor.DiscardOldestPolicy());
  }

  public void submit(Runnable job) {
    executor.execute(
        () -> {
          try {
            job.run();
          } catch (RuntimeException | OutOfMemoryError e) {
            Platform.runLater(() -> failed.accept(e));
          }
        });
  }

  public boolean isClosed() {
    return executor.isShutdown();
  }

  public void close() {
    executor.getQueue().clear();
    executor.shutdown();
  }
}
