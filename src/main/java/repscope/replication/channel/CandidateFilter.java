package repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import repscope.frame.decision.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.World;
import repscope.replication.gather.ActorLocations;
import repscope.replication.gather.GatheredList;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;

/** The filter step: which of a connection's gathered actors become candidates. */
public final class CandidateFilter {
  private static final byte DORMANT = Reason.DORMANT.toByte();
  private static final byte NOT_DUE = Reason.NOT_DUE.toByte();
  private static final byte CULLED = Reason.DISTANCE_CULLED.toByte();
  private static final byte PASSED = Reason.SENT.toByte();

  /** The entries that are returned for the fast path in this tick, in order. */
  final IntArrayList forFastPath = new IntArrayList();

  private final World world;
  private final NetViewer viewer;
  private final ChannelTable channels;

  /** By the position of the list among those gathered. */
  private final List<CullResultCache> cullCaches = new ArrayList<>();

  private final IntArrayList passed = new IntArrayList();

  CandidateFilter(World world, NetViewer viewer, ChannelTable channels) {
    this.world = world;
    this.viewer = viewer;
    this.channels = channels;
  }

  /** Decides each entry, and returns the ids of those that pass. An id may appear twice. */
  public IntArrayList run(GatheredLists gathered, ChannelRules rules) {
    passed.clear();
    forFastPath.clear();
    ActorLocations locations = rules.locations();
    boolean timed = rules.checksPeriodPerConnection();
    for (int position = 0; position < gathered.count(); position++) {
      GatheredList list = gathered.get(position);
      ActorIdList resting = list.staticSource();
      switch (list.use()) {
        case FAST_PATH -> {
          for (int i = 0; i < list.size(); i++) {
            forFastPath.add(list.id(i));
          }
        }
        case SPATIAL_FREQUENCY, SPATIAL_FREQUENCY_AND_FAST_PATH ->
            judgeByFrequency(list, gathered, rules);
        default -> {
          int dormant =
              gathered.hasPeriods()
                  ? judgeByPeriod(list, gathered, rules)
                  : resting == null || viewer.viewpoints().size() > 1
                      ? judgeAll(list, locations, timed)
                      : judgeCached(
                          list, cullCache(position, list, resting, locations), locations, timed);
          list.dormantCount = list.use() == GatheredList.Use.DORMANT ? dormant : 0;
        }
      }
    }
    return passed;
  }

  /**
   * Must be called when an actor becomes, or stops being, dormant on this connection, and when its
   * period or cull distance changes.
   */
  public void revisit(int actor) {
    cullCaches.forEach(cullCache -> cullCache.revisit(actor));
  }

  boolean isDue(int id, int period) {
    if (period == 1) {
      return true;
    }
    int last = channels.lastSent(id);
    return last == 0 || world.tick() - last >= period || world.actor(id).forcedAt() > last;
  }

  public boolean isTooFar(int id, ActorLocations locations) {
    return locations.isTooFar(id, viewer) && id != viewer.player().pawn();
  }

  /** Returns how many entries are dormant on the connection. */
  private int judgeAll(GatheredList list, ActorLocations locations, boolean timed) {
    byte[] results = list.filterResultCodes();
    // A loop with no branch lets the processor load many locations at once.
    for (int i = 0; i < list.size(); i++) {
      results[i] = (byte) locations.oneIfTooFar(list.id(i), viewer.at());
    }
    for (int other = 1; other < viewer.viewpoints().size(); other++) {
      Vec at = viewer.viewpoints().get(other).at();
      for (int i = 0; i < list.size(); i++) {
        results[i] &= (byte) locations.oneIfTooFar(list.id(i), at);
      }
    }
    int dormant = 0;
    for (int i = 0; i < list.size(); i++) {
      results[i] = judge(list, list.id(i), results[i] != 0, locations, timed);
      dormant += results[i] == DORMANT ? 1 : 0;
    }
    return dormant;
  }

  /** As {@link #judgeAll}, judging only the entries whose cached result has ended. */
  private int judgeCached(
      GatheredList list, CullResultCache cullCache, ActorLocations locations, boolean timed) {
    for (int entry = 0; entry < cullCache.size(); entry++) {
      if (!cullCache.holds(entry)) {
        judgeAgain(list, cullCache, entry, locations, timed);
      } else if (cullCache.passing(entry) != Actor.NONE) {
        passed.add(cullCache.passing(entry));
      }
    }
    return cullCache.dormantCount;
  }

  private void judgeAgain(
      GatheredList list,
      CullResultCache cullCache,
      int entry,
      ActorLocations locations,
      boolean timed) {
    byte[] results = list.filterResultCodes();
    int index = cullCache.index(entry);
    int id = list.id(index);
    boolean far = locations.isTooFar(id, viewer);
    byte result = judge(list, id, far, locations, timed);
    cullCache.dormantCount += (result == DORMANT ? 1 : 0) - (results[index] == DORMANT ? 1 : 0);
    results[index] = result;
    boolean byDistanceAlone = locations.period(id) == 1 && far == (result == CULLED);
    double margin = byDistanceAlone ? locations.distanceToEdge(id, viewer.at()) : 0;
    cullCache.set(
        entry,
        result == PASSED ? id : Actor.NONE,
        result == DORMANT ? Double.POSITIVE_INFINITY : margin);
  }

  /** As {@link #judgeAll}, when nodes have given actors periods on this connection. */
  private int judgeByPeriod(GatheredList list, GatheredLists gathered, ChannelRules rules) {
    byte[] results = list.filterResultCodes();
    ActorLocations locations = rules.locations();
    int dormant = 0;
    for (int i = 0; i < list.size(); i++) {
      int id = list.id(i);
      int period = gathered.periodOf(id, locations.period(id));
      boolean far = isTooFar(id, locations) && !list.ignoresCull(id);
      results[i] =
          channels.dormant.get(id) || isDue(id, period)
              ? judge(list, id, far, locations, false)
              : NOT_DUE;
      dormant += results[i] == DORMANT ? 1 : 0;
      ActorChannel channel = results[i] == NOT_DUE && !far ? channels.find(id) : null;
      if (channel != null && channel.lastRelevant() > 0) {
        // A period that has grown since the last send must not let the channel time out.
        channel.putOffClose(
            channel.lastRelevant(), rules.channelLifetime(world.actor(id).type(), period));
      }
    }
    return dormant;
  }

  private void judgeByFrequency(GatheredList list, GatheredLists gathered, ChannelRules rules) {
    byte[] results = list.filterResultCodes();
    ActorLocations locations = rules.locations();
    for (int i = 0; i < list.size(); i++) {
      int id = list.id(i);
      if (channels.dormant.get(id) || viewer.isViewTarget(id)) {
        results[i] = judge(list, id, isTooFar(id, locations), locations, true);
      } else if (isTooFar(id, locations) && !list.ignoresCull(id)) {
        results[i] = CULLED;
      } else {
        results[i] =
            judgeByFrequency(
                    list, world.actor(id), gathered.periodOf(id, SpatialFrequency.LONGEST), rules)
                .toByte();
      }
    }
  }

  /** Gives an actor in range its period, and puts off its close whether or not it is due. */
  private Reason judgeByFrequency(GatheredList list, Actor actor, int longest, ChannelRules rules) {
    ActorClass type = actor.type();
    if (type.cullDistance() == 0) {
      return Reason.NO_CULL_DISTANCE;
    }
    Vec at = rules.locations().of(actor.id());
    SpatialFrequency frequency = SpatialFrequency.of(type, at, viewer.nearest(at));
    ActorChannel channel = channels.obtain(actor.id());
    channel.period = Math.min(longest, frequency.period());
    channel.periodAt = world.tick();
    channel.putOffClose(world.tick(), rules.channelLifetime(type, channel.period));
    if (isDue(actor.id(), channel.period)) {
      passed.add(actor.id());
      return Reason.SENT;
    }
    if (list.use() == GatheredList.Use.SPATIAL_FREQUENCY_AND_FAST_PATH
        && frequency.fastPeriod() > 0
        && world.tick() - Math.max(channel.lastSent(), channel.fastSentAt)
            >= frequency.fastPeriod()) {
      forFastPath.add(actor.id());
    }
    return Reason.NOT_DUE;
  }

  private byte judge(
      GatheredList list, int id, boolean far, ActorLocations locations, boolean timed) {
    if (channels.dormant.get(id)) {
      return DORMANT;
    }
    if (timed && !isDue(id, locations.period(id))) {
      return NOT_DUE;
    }
    if (far && id != viewer.player().pawn() && !list.ignoresCull(id)) {
      return CULLED;
    }
    passed.add(id);
    return PASSED;
  }

  private CullResultCache cullCache(
      int position, GatheredList list, ActorIdList resting, ActorLocations locations) {
    while (cullCaches.size() <= position) {
      cullCaches.add(new CullResultCache());
    }
    CullResultCache cullCache = cullCaches.get(position);
    if (cullCache.renew(list, resting, viewer, world.tick())) {
      if (list.justTrickled() != Actor.NONE) {
        cullCache.revisit(list.justTrickled());
      }
      return cullCache;
    }
    byte[] results = list.filterResultCodes();
    for (int i = 0; i < list.size(); i++) {
      int id = list.id(i);
      if (channels.dormant.get(id)) {
        results[i] = DORMANT;
        cullCache.dormantCount++;
      } else {
        results[i] = CULLED;
        if (locations.period(id) != 1
            || !locations.isTooFarBy(id, viewer.at(), CullResultCache.SLACK)
            || id == viewer.player().pawn()
            || list.ignoresCull(id)) {
          cullCache.insert(cullCache.size(), i);
        }
      }
    }
    return cullCache;
  }
}
