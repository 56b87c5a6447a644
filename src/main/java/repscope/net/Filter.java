package repscope.net;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import repscope.graph.Driver;
import repscope.graph.Gathered;
import repscope.graph.GatheredList;
import repscope.graph.Graph;
import repscope.graph.Places;
import repscope.graph.Reason;
import repscope.graph.Viewer;
import repscope.world.Actor;
import repscope.world.IdList;
import repscope.world.World;

/** The filter step: which of a connection's gathered actors become candidates. */
final class Filter {
  private static final byte DORMANT = Reason.DORMANT.toByte();
  private static final byte NOT_DUE = Reason.NOT_DUE.toByte();
  private static final byte CULLED = Reason.DISTANCE_CULLED.toByte();
  private static final byte PASSED = Reason.SENT.toByte();

  private final World world;
  private final Viewer viewer;
  private final Channels channels;

  /** By the position of the list among those gathered. */
  private final List<Shortlist> shortlists = new ArrayList<>();

  private final IntArrayList passed = new IntArrayList();

  Filter(World world, Viewer viewer, Channels channels) {
    this.world = world;
    this.viewer = viewer;
    this.channels = channels;
  }

  /** Gives every entry its verdict, and returns the ids of those that pass, some perhaps twice. */
  IntArrayList run(Gathered gathered, Driver driver) {
    passed.clear();
    Places places = driver.places();
    // The legacy driver keeps one timer for all connections, and has already looked at it.
    boolean timed = driver instanceof Graph;
    for (int position = 0; position < gathered.count(); position++) {
      GatheredList list = gathered.get(position);
      IdList resting = list.resting();
      if (resting == null) {
        judgeAll(list, places, timed);
      } else {
        judgeShortlist(list, shortlist(position, list, resting, places), places, timed);
      }
    }
    return passed;
  }

  /** Must be called when an actor becomes, or stops being, dormant on this connection. */
  void revisit(int actor) {
    shortlists.forEach(shortlist -> shortlist.revisit(actor));
  }

  boolean isDue(int id, int period) {
    if (period == 1) {
      return true;
    }
    int last = channels.lastSent(id);
    return last == 0 || world.tick() - last >= period || world.actor(id).forcedAt() > last;
  }

  boolean isTooFar(int id, Places places) {
    return places.isTooFar(id, viewer.at()) && id != viewer.player().pawn();
  }

  private void judgeAll(GatheredList list, Places places, boolean timed) {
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
      GatheredList list, Shortlist shortlist, Places places, boolean timed) {
    byte[] verdicts = list.verdictCodes();
    for (int i = 0; i < shortlist.size(); i++) {
      int id = shortlist.id(i);
      if (shortlist.isSureToPass(i)) {
        passed.add(id);
      } else {
        verdicts[shortlist.index(i)] =
            judge(list, id, places.isTooFar(id, viewer.at()), places, timed);
      }
    }
  }

  private byte judge(GatheredList list, int id, boolean far, Places places, boolean timed) {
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

  private Shortlist shortlist(int position, GatheredList list, IdList resting, Places places) {
    while (shortlists.size() <= position) {
      shortlists.add(new Shortlist());
    }
    Shortlist shortlist = shortlists.get(position);
    if (shortlist.renew(list, resting, viewer, world.tick())) {
      if (list.justSpared() != Actor.NONE) {
        shortlist.revisit(list.justSpared());
      }
      return shortlist;
    }
    byte[] verdicts = list.verdictCodes();
    for (int i = 0; i < list.size(); i++) {
      int id = list.id(i);
      if (channels.dormant.get(id)) {
        verdicts[i] = DORMANT;
      } else if (places.period(id) != 1) {
        shortlist.add(i, id, false);
      } else if (places.isTooFarBy(id, viewer.at(), Shortlist.SLACK)
          && id != viewer.player().pawn()
          && !list.sparesCull(id)) {
        verdicts[i] = CULLED;
      } else {
        verdicts[i] = PASSED;
        shortlist.add(i, id, places.isWithinBy(id, viewer.at(), Shortlist.SLACK));
      }
    }
    return shortlist;
  }
}
