package repscope.unreal.run;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;

/** The places at which a log puts one actor. */
final class PlaceTrack {
  /** A place, with the ticks that it is from; see {@link Actor#placeTicks}. */
  record Fix(Vec at, List<Integer> ticks) {}

  private final IntArrayList ticks = new IntArrayList(0);
  private final DoubleArrayList axes = new DoubleArrayList(0);

  void add(int tick, Vec at) {
    if (!ticks.isEmpty() && ticks.getInt(ticks.size() - 1) == tick) {
      return;
    }
    int count = ticks.size();
    // Of a stay in one place, the two ends are enough.
    if (count >= 2 && at.equals(place(count - 1)) && at.equals(place(count - 2))) {
      ticks.set(count - 1, tick);
      return;
    }
    ticks.add(tick);
    axes.add(at.x());
    axes.add(at.y());
    axes.add(at.z());
  }

  /**
   * The place on the straight line between the dumps around the tick, else that of the nearest
   * dump. Only dumps from {@code first} to {@code last} count.
   */
  @Nullable Fix at(int tick, int first, int last) {
    int before = ChangeLog.floor(ticks, tick);
    int after = before + 1;
    boolean hasBefore = before >= 0 && ticks.getInt(before) >= first;
    boolean hasAfter = after < ticks.size() && ticks.getInt(after) <= last;
    if (!hasBefore && !hasAfter) {
      return null;
    }
    if (!hasBefore || !hasAfter) {
      int only = hasBefore ? before : after;
      return new Fix(place(only), List.of(ticks.getInt(only)));
    }
    int from = ticks.getInt(before);
    int to = ticks.getInt(after);
    double share = (double) (tick - from) / (to - from);
    Vec a = place(before);
    Vec b = place(after);
    return new Fix(
        new Vec(
            a.x() + (b.x() - a.x()) * share,
            a.y() + (b.y() - a.y()) * share,
            a.z() + (b.z() - a.z()) * share),
        List.of(from, to));
  }

  private Vec place(int index) {
    return new Vec(
        axes.getDouble(3 * index), axes.getDouble(3 * index + 1), axes.getDouble(3 * index + 2));
  }
}
