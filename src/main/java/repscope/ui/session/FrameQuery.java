package repscope.ui.session;

import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;

/**
 * A panel's query of the simulation. It runs at most once per frame while the panel is showing, and
 * a result that equals the last one is not delivered.
 */
public final class FrameQuery<T> {
  /**
   * While running, a query waits this many times its own duration before it runs again, so that it
   * cannot slow the run.
   */
  private static final int REST_FACTOR = 8;

  private final BooleanSupplier showing;
  private final Function<Frame, T> read;
  private final Consumer<T> show;
  private final Runnable wake;
  private volatile boolean active;
  private volatile boolean asked = true;

  // Only the simulation thread uses these.
  private @Nullable T last;
  private long seenVersion = -1;
  private long restUntil;
  private boolean failing;

  FrameQuery(BooleanSupplier showing, Function<Frame, T> read, Consumer<T> show, Runnable wake) {
    this.showing = showing;
    this.read = read;
    this.show = show;
    this.wake = wake;
  }

  /**
   * Runs the query again and delivers the result even if it is unchanged. Call this when the
   * panel's own inputs change.
   */
  public void refresh() {
    asked = true;
    wake.run();
  }

  void checkShowing() {
    boolean now = showing.getAsBoolean();
    if (now != active) {
      active = now;
      if (now) {
        refresh();
      }
    }
  }

  void forget() {
    asked = true;
  }

  boolean isBehind(long version) {
    return active && (asked || seenVersion != version);
  }

  /** Runs the query if it is due, and adds the delivery of its result to the list. */
  void poll(
      Frame frame,
      long version,
      boolean mayRest,
      List<Runnable> deliveries,
      Consumer<Throwable> failed) {
    long start = System.nanoTime();
    if (!isBehind(version) || (mayRest && !asked && start - restUntil < 0)) {
      return;
    }
    boolean always = asked;
    asked = false;
    seenVersion = version;
    try {
      T value = read.apply(frame);
      if (always || !Objects.equals(value, last)) {
        deliveries.add(() -> show.accept(value));
      }
      last = value;
      failing = false;
    } catch (Throwable e) {
      if (!failing) {
        failed.accept(e);
      }
      failing = true;
    }
    long end = System.nanoTime();
    restUntil = end + (end - start) * REST_FACTOR;
  }
}
