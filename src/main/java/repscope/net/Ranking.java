package repscope.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import repscope.world.Actor;
import repscope.world.ActorClass;

/** The rank step: one connection's candidates, the lowest score first. */
final class Ranking {
  private static final double FARTHEST_SQUARED = 60000.0 * 60000.0;
  private static final double STARVED_AFTER = 20;

  private final List<Channel> channels = new ArrayList<>();
  private double[] scores = new double[64];
  private boolean[] own = new boolean[64];

  /**
   * A rounded score above a candidate's index, so that a plain sort of numbers does most of the
   * work.
   */
  private long[] order = new long[64];

  static double score(Actor actor, double distanceSquared, int lastSent, int tick) {
    ActorClass type = actor.type();
    return type.priorityBias()
        + Math.min(1, distanceSquared / FARTHEST_SQUARED) * type.distancePriority()
        + (1 - Math.min(1, (tick - lastSent) * type.starvationPriority() / STARVED_AFTER))
        - (actor.dormant() && lastSent > 0 ? 1.5 : 0)
        - (actor.forcedAt() > lastSent ? 1 : 0);
  }

  int size() {
    return channels.size();
  }

  Channel channel(int rank) {
    return channels.get((int) order[rank]);
  }

  double score(int rank) {
    return scores[(int) order[rank]];
  }

  void clear() {
    channels.clear();
  }

  /** Adds a candidate; {@code first} is for the client's own pawn and controller. */
  void add(Channel channel, double score, boolean first) {
    int index = channels.size();
    if (index == scores.length) {
      scores = Arrays.copyOf(scores, index * 2);
      own = Arrays.copyOf(own, index * 2);
      order = Arrays.copyOf(order, index * 2);
    }
    channels.add(channel);
    scores[index] = score;
    own[index] = first;
    int bits = Float.floatToRawIntBits(first ? Float.NEGATIVE_INFINITY : (float) score);
    order[index] = ((long) (bits ^ ((bits >> 31) >>> 1)) << 32) | index;
  }

  void sort() {
    Arrays.sort(order, 0, size());
    // Only neighbours whose scores round alike can still be out of order.
    for (int i = 1; i < size(); i++) {
      long moving = order[i];
      int at = i;
      for (; at > 0 && precedes((int) moving, (int) order[at - 1]); at--) {
        order[at] = order[at - 1];
      }
      order[at] = moving;
    }
  }

  private boolean precedes(int a, int b) {
    if (own[a] != own[b]) {
      return own[a];
    }
    return scores[a] != scores[b]
        ? scores[a] < scores[b]
        : channels.get(a).actor < channels.get(b).actor;
  }
}
