package repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import repscope.frame.decision.Reason;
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
    ActorLocations locations = rules.locations();
    boolean timed = rules.checksPeriodPerConnection();
    for (int position = 0; position < gathered.count(); position++) {
      GatheredList list = gathered.get(position);
      ActorIdList resting = list.staticSource();
      if (resting == null) {
        judgeAll(list, locations, timed);
      } else {
        judgeCached(list, cullCache(position, list, resting, locations), locations, timed);
      }
    }
    return passed;
  }

  /** Must be called when an actor becomes, or stops being, dormant on this connection. */
  void revisit(int actor) {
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
    return locations.isTooFar(id, viewer.at()) && id != viewer.player().pawn();
  }

  private void judgeAll(GatheredList list, ActorLocations locations, boolean timed) {
    byte[] results = list.filterResultCodes();
    // A loop with no branch lets the processor load many locations at once.
    for (int i = 0; i < list.size(); i++) {
      results[i] = (byte) locations.oneIfTooFar(list.id(i), viewer.at());
    }
    for (int i = 0; i < list.size(); i++) {
      results[i] = judge(list, list.id(i), results[i] != 0, locations, timed);
    }
  }

  private void judgeCached(
      GatheredList list, CullResultCache cullCache, ActorLocations locations, boolean timed) {
    byte[] results = list.filterResultCodes();
    for (int i = 0; i < cullCache.size(); i++) {
      int id = cullCache.id(i);
      if (cullCache.isSureToPass(i)) {
        passed.add(id);
      } else {
        results[cullCache.index(i)] =
            judge(list, id, locations.isTooFar(id, viewer.at()), locations, timed);
      }
    }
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
      } else if (locations.period(id) != 1) {
        cullCache.add(i, id, false);
      } else if (locations.isTooFarBy(id, viewer.at(), CullResultCache.SLACK)
          && id != viewer.player().pawn()
          && !list.ignoresCull(id)) {
        results[i] = CULLED;
      } else {
        results[i] = PASSED;
        cullCache.add(i, id, locations.isWithinBy(id, viewer.at(), CullResultCache.SLACK));
      }
    }
    return cullCache;
  }
}
