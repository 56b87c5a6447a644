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
  private static final byte DORMANT = GatheredList.codeOf(Reason.DORMANT);
  private static final byte NOT_DUE = GatheredList.codeOf(Reason.NOT_DUE);
  private static final byte CULLED = GatheredList.codeOf(Reason.DISTANCE_CULLED);
  private static final byte PASSED = GatheredList.codeOf(Reason.SENT);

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
      byte[] verdicts = list.verdictCodes();
      IdList resting = list.resting();
      if (resting == null) {
        for (int i = 0; i < list.size(); i++) {
          verdicts[i] = judge(list, list.id(i), places, timed);
        }
      } else {
        IdList indexes = shortlist(position, list, resting, places);
        for (int i = 0; i < indexes.size(); i++) {
          verdicts[indexes.get(i)] = judge(list, list.id(indexes.get(i)), places, timed);
        }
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

  private byte judge(GatheredList list, int id, Places places, boolean timed) {
    if (channels.dormant.get(id)) {
      return DORMANT;
    }
    if (timed && !isDue(id, places.period(id))) {
      return NOT_DUE;
    }
    if (isTooFar(id, places) && !list.sparesCull(id)) {
      return CULLED;
    }
    passed.add(id);
    return PASSED;
  }

  private IdList shortlist(int position, GatheredList list, IdList resting, Places places) {
    while (shortlists.size() <= position) {
      shortlists.add(new Shortlist());
    }
    Shortlist shortlist = shortlists.get(position);
    if (shortlist.renew(list, resting, viewer, world.tick())) {
      if (list.justSpared() != Actor.NONE) {
        shortlist.revisit(list.justSpared());
      }
      return shortlist.indexes();
    }
    byte[] verdicts = list.verdictCodes();
    for (int i = 0; i < list.size(); i++) {
      int id = list.id(i);
      if (channels.dormant.get(id)) {
        verdicts[i] = DORMANT;
      } else if (places.isTooFarBy(id, viewer.at(), Shortlist.SLACK)
          && places.period(id) == 1
          && id != viewer.player().pawn()
          && !list.sparesCull(id)) {
        verdicts[i] = CULLED;
      } else {
        shortlist.indexes().add(i);
      }
    }
    return shortlist.indexes();
  }
}
