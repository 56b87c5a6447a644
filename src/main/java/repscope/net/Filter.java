package repscope.net;

import repscope.graph.Driver;
import repscope.graph.Gathered;
import repscope.graph.GatheredList;
import repscope.graph.Graph;
import repscope.graph.Places;
import repscope.graph.Reason;
import repscope.graph.Viewer;
import repscope.world.Actor;
import repscope.world.Player;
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

  Filter(World world, Viewer viewer, Channels channels) {
    this.world = world;
    this.viewer = viewer;
    this.channels = channels;
  }

  /** Gives every entry its verdict, and hands those that pass to the ranking, each once. */
  void run(Gathered gathered, Driver driver, Ranking ranking) {
    Places places = driver.places();
    // The legacy driver keeps one timer for all connections, and has already looked at it.
    boolean timed = driver instanceof Graph;
    for (int l = 0; l < gathered.count(); l++) {
      GatheredList list = gathered.get(l);
      byte[] verdicts = list.verdictCodes();
      for (int i = 0; i < list.size(); i++) {
        int id = list.id(i);
        if (channels.dormant.get(id)) {
          verdicts[i] = DORMANT;
        } else if (timed && !isDue(id, places.period(id))) {
          verdicts[i] = NOT_DUE;
        } else if (isTooFar(id, places) && !list.sparesCull(id)) {
          verdicts[i] = CULLED;
        } else {
          verdicts[i] = PASSED;
          admit(world.actor(id), driver, ranking);
        }
      }
    }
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

  private void admit(Actor actor, Driver driver, Ranking ranking) {
    Channel channel = channels.obtain(actor.id());
    if (channel.lastCandidate != world.tick()) {
      channel.lastCandidate = world.tick();
      channel.closeTick = Math.max(channel.closeTick, world.tick() + driver.linger(actor.type()));
      Player player = viewer.player();
      boolean own =
          actor.id() == player.pawn()
              || (actor.type().controller() && actor.connection() == player.index());
      ranking.add(
          channel,
          actor,
          driver.places().distanceSquared(actor.id(), viewer.at()),
          world.tick(),
          own);
    }
  }
}
