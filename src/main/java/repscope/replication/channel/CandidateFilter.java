package repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import repscope.frame.Reason;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.World;
import repscope.replication.ActorLocations;
import repscope.replication.GatheredList;
import repscope.replication.GatheredLists;
import repscope.replication.NetViewer;
import repscope.replication.ReplicationSystem;
import repscope.replication.graph.ReplicationGraph;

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
  private final List<CullResultCache> shortlists = new ArrayList<>();

  private final IntArrayList passed = new IntArrayList();

  public CandidateFilter(World world, NetViewer viewer, ChannelTable channels) {
    this.world = world;
    this.viewer = viewer;
    this.channels = channels;
  }

  /** Gives every entry its verdict, and returns the ids of those that pass, some perhaps twice. */
  public IntArrayList run(GatheredLists gathered, ReplicationSystem driver) {
    passed.clear();
    ActorLocations places = driver.places();
    // The legacy driver keeps one timer for all connections, and has already looked at it.
    boolean timed = driver instanceof ReplicationGraph;
    for (int position = 0; position < gathered.count(); position++) {
      GatheredList list = gathered.get(position);
      ActorIdList resting = list.resting();
      if (resting == null) {
        judgeAll(list, places, timed);
      } else {
        judgeShortlist(list, cullCache(position, list, resting, places), places, timed);
      }
    }
    return passed;
  }

  /** Must be called when an actor becomes, or stops being, dormant on this connection. */
  public void revisit(int actor) {
    shortlists.forEach(cullCache -> cullCache.revisit(actor));
  }

  boolean isDue(int id, int period) {
    if (period == 1) {
      return true;
    }
    int last = channels.lastSent(id);
    return last == 0 || world.tick() - last >= period || world.actor(id).forcedAt() > last;
  }

  public boolean isTooFar(int id, ActorLocations places) {
    return places.isTooFar(id, viewer.at()) && id != viewer.player().pawn();
  }

  private void judgeAll(GatheredList list, ActorLocations places, boolean timed) {
    byte[] verdicts = list.verdictCodes();
    // A loop with no branch lets the processor wait for many places at once.
    for (int i = 0; i < list.size(); i++) {
      verdicts[i] = (byte) places.oneIfTooFar(list.id(i), viewer.at());
    }
    for (int i = 0; i < list.size(); i++) {
      verdicts[i] = judge(list, list.id(i), verdicts[i] != 0, places, timed);
    }
  }

  private void judgeShortlist(
      GatheredList list, CullResultCache cullCache, ActorLocations places, boolean timed) {
    byte[] verdicts = list.verdictCodes();
    for (int i = 0; i < cullCache.size(); i++) {
      int id = cullCache.id(i);
      if (cullCache.isSureToPass(i)) {
        passed.add(id);
      } else {
        verdicts[cullCache.index(i)] =
            judge(list, id, places.isTooFar(id, viewer.at()), places, timed);
      }
    }
  }

  private byte judge(GatheredList list, int id, boolean far, ActorLocations places, boolean timed) {
    if (channels.dormant.get(id)) {
      return DORMANT;
    }
    if (timed && !isDue(id, places.period(id))) {
      return NOT_DUE;
    }
    if (far && id != viewer.player().pawn() && !list.sparesCull(id)) {
      return CULLED;
    }
    passed.add(id);
    return PASSED;
  }

  private CullResultCache cullCache(
      int position, GatheredList list, ActorIdList resting, ActorLocations places) {
    while (shortlists.size() <= position) {
      shortlists.add(new CullResultCache());
    }
    CullResultCache cullCache = shortlists.get(position);
    if (cullCache.renew(list, resting, viewer, world.tick())) {
      if (list.justSpared() != Actor.NONE) {
        cullCache.revisit(list.justSpared());
      }
      return cullCache;
    }
    byte[] verdicts = list.verdictCodes();
    for (int i = 0; i < list.size(); i++) {
      int id = list.id(i);
      if (channels.dormant.get(id)) {
        verdicts[i] = DORMANT;
      } else if (places.period(id) != 1) {
        cullCache.add(i, id, false);
      } else if (places.isTooFarBy(id, viewer.at(), CullResultCache.SLACK)
          && id != viewer.player().pawn()
          && !list.sparesCull(id)) {
        verdicts[i] = CULLED;
      } else {
        verdicts[i] = PASSED;
        cullCache.add(i, id, places.isWithinBy(id, viewer.at(), CullResultCache.SLACK));
      }
    }
    return cullCache;
  }
}
