package repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import repscope.frame.decision.Candidate;
import repscope.model.classes.ActorClass;
import repscope.model.world.World;
import repscope.replication.gather.ActorLocations;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.util.RadixSort;

/**
 * The rank step: one connection's candidates, the lowest score first. It holds only numbers,
 * because storing references in long-lived arrays makes work for the garbage collector.
 */
public final class PrioritizedActorList {

  private final World world;
  private final NetViewer viewer;
  private final ChannelTable channels;
  private int size;

  /** The filter's own array, which stays as it is until the next tick. */
  private int[] actors = {};

  private int[] slots = {};
  private int[] sentBefore = {};
  private double[] distanceTerms = {};
  private double[] starvationTerms = {};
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

  int actor(int rank) {
    return actors[(int) order[rank]];
  }

  /** The slot of its channel. */
  int slot(int rank) {
    return slots[(int) order[rank]];
  }

  /** Ranks the actors that passed the filter, and extends the lifetime of their channels. */
  void rank(IntArrayList passed, GatheredLists gathered, ChannelRules rules) {
    reserve(passed.size());
    int tick = world.tick();
    ChannelRows rows = channels.rows;
    ActorLocations locations = rules.locations();
    PriorityRule rule = rules.priorityRule();
    actors = passed.elements();
    channels.slots.preload(passed.size());

    // Short loops of independent reads let the processor overlap their cache misses.
    for (int i = 0; i < passed.size(); i++) {
      distanceTerms[i] = locations.distanceSquared(actors[i], viewer);
      own[i] = rule.goesFirst(actors[i], viewer);
    }
    for (int i = 0; i < passed.size(); i++) {
      slots[i] = channels.obtainSlot(actors[i]);
    }
    for (int i = 0; i < passed.size(); i++) {
      sentBefore[i] = rows.get(slots[i], ChannelRows.LAST_SENT);
    }
    size = 0;
    for (int i = 0; i < passed.size(); i++) {
      int slot = slots[i];
      if (rows.get(slot, ChannelRows.LAST_CANDIDATE) != tick) {
        int id = actors[i];
        ActorClass type = world.type(id);
        rows.set(slot, ChannelRows.LAST_CANDIDATE, tick);
        if (rows.get(slot, ChannelRows.LINGERS_AT) != tick) {
          rows.putOffClose(
              slot, tick, rules.channelLifetime(type, gathered.periodOf(id, type.period())));
        }
        distanceTerms[i] = rule.distanceTerm(id, type, viewer, distanceTerms[i]);
        starvationTerms[i] = rule.starvationTerm(type, sentBefore[i], channels.at(slot));
        scores[i] = rule.score(id, type, sentBefore[i], distanceTerms[i], starvationTerms[i]);
        int bits = Float.floatToRawIntBits(own[i] ? Float.NEGATIVE_INFINITY : (float) scores[i]);
        order[size++] = ((long) (bits ^ ((bits >> 31) >>> 1)) << 32) | i;
      }
    }
    sort();
  }

  /** The candidate of this rank, with the terms of its score. */
  Candidate candidate(int rank) {
    int index = (int) order[rank];
    return new Candidate(
        actors[index],
        rank + 1,
        scores[index],
        channels.rows.outcome(slots[index]),
        own[index],
        world.tick() - sentBefore[index],
        distanceTerms[index],
        starvationTerms[index]);
  }

  private void reserve(int count) {
    if (count > slots.length) {
      int room = count + (count >> 1);

      slots = new int[room];
      sentBefore = new int[room];
      distanceTerms = new double[room];
      starvationTerms = new double[room];
      scores = new double[room];
      own = new boolean[room];
      order = new long[room];
    }
  }

  private void sort() {
    RadixSort.byHighHalf(order, size);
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
