package repscope.ui.timeline;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import repscope.replay.Reel;

/** Something worked out from one run, made afresh when another is loaded. Safe on any thread. */
final class PerRun<T> {
  private final Supplier<T> fresh;
  private @Nullable Reel run;
  private T value;

  PerRun(Supplier<T> fresh) {
    this.fresh = fresh;
    value = fresh.get();
  }

  synchronized T of(Reel reel) {
    if (run == null || !run.isOfSameRun(reel)) {
      run = reel;
      value = fresh.get();
    }
    return value;
  }
}
