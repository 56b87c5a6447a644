package repscope.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import repscope.world.Actor;
import repscope.world.ActorClass;
import repscope.world.World;

/** The rank step: one connection's candidates, the lowest score first. */
final class Ranking {
  private static final double FARTHEST_SQUARED = 60000.0 * 60000.0;
  private static final double STARVED_AFTER = 20;

  private final List<Channel> channels = new ArrayList<>();
  private double[] scores = new double[64];
  private boolean[] own = new boolean[64];
  private double[] distancesSquared = new double[64];
  private int[] sentBefore = new int[64];

  /**
   * A rounded score above a candidate's index, so that a plain sort of numbers does most of the
   * work.
   */
  private long[] order = new long[64];

  private static double score(Actor actor, double distanceSquared, int lastSent, int tick) {
    ActorClass type = actor.type();
    return type.priorityBias()
        + distanceTerm(type, distanceSquared)
        + starvationTerm(type, tick - lastSent)
        - (actor.dormant() && lastSent > 0 ? 1.5 : 0)
        - (actor.forcedAt() > lastSent ? 1 : 0);
  }

  static double distanceTerm(ActorClass type, double distanceSquared) {
    return Math.min(1, distanceSquared / FARTHEST_SQUARED) * type.distancePriority();
  }

  static double starvationTerm(ActorClass type, int waited) {
    return 1 - Math.min(1, waited * type.starvationPriority() / STARVED_AFTER);
  }

  /** The candidate of this rank, with the terms of its score. */
  Candidate candidate(int rank, World world) {
    int index = (int) order[rank];
    Channel channel = channels.get(index);
    ActorClass type = world.actor(channel.actor).type();
    int waited = world.tick() - sentBefore[index];
    return new Candidate(
        channel.actor,
        rank + 1,
        scores[index],
        channel.outcome,
        own[index],
        waited,
        distanceTerm(type, distancesSquared[index]),
        starvationTerm(type, waited));
  }

  int size() {
    return channels.size();
  }

  Channel channel(int rank) {
    return channels.get((int) order[rank]);
  }

  void clear() {
    channels.clear();
  }

  /** Adds a candidate; {@code first} is for the client's own pawn and controller. */
  void add(Channel channel, Actor actor, double distanceSquared, int tick, boolean first) {
    double score = score(actor, distanceSquared, channel.lastSent, tick);
    int index = channels.size();
    if (index == scores.length) {
      scores = Arrays.copyOf(scores, index * 2);
      own = Arrays.copyOf(own, index * 2);
      distancesSquared = Arrays.copyOf(distancesSquared, index * 2);
      sentBefore = Arrays.copyOf(sentBefore, index * 2);
      order = Arrays.copyOf(order, index * 2);
    }
    channels.add(channel);
    scores[index] = score;
    own[index] = first;
    distancesSquared[index] = distanceSquared;
    sentBefore[index] = channel.lastSent;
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
