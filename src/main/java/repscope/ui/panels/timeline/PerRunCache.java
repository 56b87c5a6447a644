package repscope.ui.panels.timeline;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import repscope.frame.FrameSource;

/** A value computed from one run, and recreated when another run is loaded. Safe on any thread. */
final class PerRunCache<T> {
  private final Supplier<T> fresh;
  private @Nullable FrameSource run;
  private T value;

  PerRunCache(Supplier<T> fresh) {
    this.fresh = fresh;
    value = fresh.get();
  }

  synchronized T of(FrameSource source) {
    if (run == null || !run.isOfSameRun(source)) {
      run = source;
      value = fresh.get();
    }
    return value;
  }
}
