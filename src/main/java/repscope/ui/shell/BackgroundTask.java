package repscope.ui.shell;

import java.util.concurrent.CancellationException;

/** One piece of background work: how far it is, and whether it should stop. Safe on any thread. */
public final class BackgroundTask {
  private volatile double fraction = -1;
  private volatile boolean cancelled;

  BackgroundTask() {}

  /** Reports a share from 0 to 1, and ends the work by an exception if it was cancelled. */
  public void progress(double done) {
    fraction = done;
    if (cancelled) {
      throw new CancellationException();
    }
  }

  /** From 0 to 1, or negative when it is not known. */
  public double fraction() {
    return fraction;
  }

  /** After this, the result is never delivered. */
  public void cancel() {
    cancelled = true;
  }

  public boolean isCancelled() {
    return cancelled;
  }
}
