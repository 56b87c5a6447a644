package repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import repscope.frame.decision.Candidate;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.gather.ActorLocations;
import repscope.replication.gather.NetViewer;

/**
 * The rank step: one connection's candidates, the lowest score first. It holds only numbers,
 * because storing references in long-lived arrays makes work for the garbage collector.
 */
public final class PrioritizedActorList {
  private static final double FARTHEST_SQUARED = 60000.0 * 60000.0;
  private static final double STARVED_AFTER = 20;

  private final World world;
  private final NetViewer viewer;
  private final ChannelTable channels;
  private int size;
  private int[] actors = {};
  private int[] slots = {};
  private int[] sentBefore = {};
  private double[] distances = {};
  private double[] scores = {};
  private boolean[] own = {};

  /**
   * Each entry has a rounded score in its high bits and a candidate's index in its low bits, so a
   * plain numeric sort does most of the work.
   */
  private long[] order = {};

  PrioritizedActorList(World world, NetViewer viewer, ChannelTable channels) {
    this.world = world;
    this.viewer = viewer;
    this.channels = channels;
  }

  int size() {
    return size;
  }

  ActorChannel channel(int rank) {
    return channels.at(slots[(int) order[rank]]);
  }

  /** Ranks the actors that passed the filter, and extends the lifetime of their channels. */
  void rank(IntArrayList passed, ChannelRules rules) {
    reserve(passed.size());
    int tick = world.tick();
    // Short loops of independent reads let the processor overlap their cache misses.
    for (int i = 0; i < passed.size(); i++) {
      slots[i] = channels.obtainSlot(passed.getInt(i));
    }
    for (int i = 0; i < passed.size(); i++) {
      sentBefore[i] = channels.at(slots[i]).lastSent;
    }
    ActorLocations locations = rules.locations();
    for (int i = 0; i < passed.size(); i++) {
      distances[i] = locations.distanceSquared(passed.getInt(i), viewer.at());
    }
    for (int i = 0; i < passed.size(); i++) {
      own[i] = isOwn(world.actor(passed.getInt(i)));
    }
    size = 0;
    for (int i = 0; i < passed.size(); i++) {
      ActorChannel channel = channels.at(slots[i]);
      if (channel.lastCandidate != tick) {
        Actor actor = world.actor(channel.actor);
        channel.lastCandidate = tick;
        channel.closeTick = Math.max(channel.closeTick, tick + rules.channelLifetime(actor.type()));
        actors[i] = actor.id();
        scores[i] = score(actor, distanceTerm(actor, i), sentBefore[i]);
        int bits = Float.floatToRawIntBits(own[i] ? Float.NEGATIVE_INFINITY : (float) scores[i]);
        order[size++] = ((long) (bits ^ ((bits >> 31) >>> 1)) << 32) | i;
      }
    }
    sort();
  }

  /** The candidate of this rank, with the terms of its score. */
  Candidate candidate(int rank) {
    int index = (int) order[rank];
    Actor actor = world.actor(actors[index]);
    return new Candidate(
        actor.id(),
        rank + 1,
        scores[index],
        channel(rank).outcome(),
        own[index],
        world.tick() - sentBefore[index],
        distanceTerm(actor, index),
        starvationTerm(actor, sentBefore[index]));
  }

  private boolean isOwn(Actor actor) {
    Player player = viewer.player();
    return (actor.type().controller() && actor.connection() == player.index())
        || actor.id() == player.pawn();
  }

  private double score(Actor actor, double distanceTerm, int lastSent) {
    return actor.type().priorityBias()
        + distanceTerm
        + starvationTerm(actor, lastSent)
        - (actor.dormant() && lastSent > 0 ? 1.5 : 0)
        - (actor.forcedAt() > lastSent ? 1 : 0);
  }

  private double distanceTerm(Actor actor, int index) {
    double share = distances[index] / FARTHEST_SQUARED;
    return (share < 1 ? share : 1) * actor.type().distancePriority();
  }

  private double starvationTerm(Actor actor, int lastSent) {
    double share = (world.tick() - lastSent) * actor.type().starvationPriority() / STARVED_AFTER;
    return share < 1 ? 1 - share : 0;
  }

  private void reserve(int count) {
    if (count > slots.length) {
      int room = count + (count >> 1);
      actors = new int[room];
      slots = new int[room];
      sentBefore = new int[room];
      distances = new double[room];
      scores = new double[room];
      own = new boolean[room];
      order = new long[room];
    }
  }

  private void sort() {
    Arrays.sort(order, 0, size);
    // Only neighbours with the same rounded score can still be out of order.
    for (int i = 1; i < size; i++) {
      long moving = order[i];
      int at = i;
      for (;
          at > 0
              && moving >> 32 == order[at - 1] >> 32
              && precedes((int) moving, (int) order[at - 1]);
          at--) {
        order[at] = order[at - 1];
      }
      order[at] = moving;
    }
  }

  private boolean precedes(int a, int b) {
    return scores[a] != scores[b] ? scores[a] < scores[b] : actors[a] < actors[b];
  }
}
