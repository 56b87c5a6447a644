package repscope.unreal.run;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value over time. Only its changes are kept. */
final class ChangeLog<T> {
  private final IntArrayList ticks = new IntArrayList(1);
  private final List<T> values = new ArrayList<>(1);

  /** Sets the value from this tick on. No later tick may have been set. */
  void set(int tick, T value) {
    if (!ticks.isEmpty() && ticks.getInt(ticks.size() - 1) == tick) {
      ticks.removeInt(ticks.size() - 1);
      values.remove(values.size() - 1);
    }
    if (values.isEmpty() || !values.get(values.size() - 1).equals(value)) {
      ticks.add(tick);
      values.add(value);
    }
  }

  T at(int tick, T before) {
    int at = floor(ticks, tick);
    return at < 0 ? before : values.get(at);
  }

  /** The value in this tick, or else the first that it ever had. */
  @Nullable T nearest(int tick) {
    return values.isEmpty() ? null : values.get(Math.max(0, floor(ticks, tick)));
  }

  /** The tick in which it took the value that it has in this one, or -1. */
  int since(int tick) {
    int at = floor(ticks, tick);
    return at < 0 ? -1 : ticks.getInt(at);
  }

  /** The position of the last of the sorted numbers that is no greater than this one, or -1. */
  static int floor(IntArrayList sorted, int number) {
    // While a file is read, nearly every question is about its latest frame.
    int last = sorted.size() - 1;
    if (last < 0 || sorted.getInt(last) <= number) {
      return last;
    }
    int at = Arrays.binarySearch(sorted.elements(), 0, sorted.size(), number);
    return at < 0 ? -at - 2 : at;
  }
}
