package repscope.ui.panels.servermap;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.Phrase;
import repscope.frame.connection.ConnectionView;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.ui.map.MapCapture;
import repscope.ui.map.MapDetails;
import repscope.ui.session.SelectedObjects;
import repscope.ui.session.Selection;
import repscope.ui.toolbar.BaselineRun;

/**
 * The server's work for one client in one tick, under the legacy driver and under a graph.
 *
 * @param checks the legacy driver's relevancy checks
 * @param atMost whether {@code checks} is only an upper bound
 * @param gathered the entries of the graph's gathered lists, or null if no graph ran in this tick
 */
record WorkSaved(
    int tick,
    MapDetails.Work lines,
    int checks,
    boolean atMost,
    @Nullable Integer gathered,
    String system,
    String listed) {
  /**
   * Counts for the selected client, or else for the selected actor's or the first. Null if it is
   * not connected.
   *
   * @param other the same tick under the driver that is not in use, if that was run
   */
  static @Nullable WorkSaved read(Frame frame, @Nullable Frame other, Selection.Picked picked) {
    Player player = SelectedObjects.client(frame, picked);
    ConnectionView connection = player == null ? null : frame.connection(player.name());
    if (connection == null) {
      return null;
    }
    boolean legacy = BaselineRun.isBaseline(frame);
    int[] ids = legacy ? frame.replication().checked() : gathered(connection);
    MapDetails.Work lines =
        new MapDetails.Work(
            connection.name(), connection.viewpoint(), legacy, places(frame.world(), ids));
    if (legacy) {
      ConnectionView twin =
          other == null || BaselineRun.isBaseline(other)
              ? null
              : other.connection(connection.name());
      return new WorkSaved(
          frame.tick(),
          lines,
          ids.length,
          false,
          twin == null ? null : Integer.valueOf(gathered(twin).length),
          (other == null ? frame : other).say(Phrase.SYSTEM),
          (other == null ? frame : other).say(Phrase.LISTED));
    }
    // The legacy driver checks a living actor at most once for a connection, and none before the
    // first tick.
    int checks =
        other != null
            ? other.replication().checked().length
            : frame.tick() == 0 ? 0 : frame.world().livingCount();
    return new WorkSaved(
        frame.tick(),
        lines,
        checks,
        other == null && frame.tick() > 0,
        ids.length,
        frame.say(Phrase.SYSTEM),
        frame.say(Phrase.LISTED));
  }

  private static int[] gathered(ConnectionView connection) {
    return connection.gathered().stream()
        .flatMapToInt(list -> IntStream.range(0, list.size()).map(list::id))
        .toArray();
  }

  private static float[] places(WorldView world, int[] ids) {
    float[] ends = new float[2 * ids.length];
    int size = 0;
    String type = "";
    boolean placeless = false;
    for (int id : ids) {
      Actor actor = world.actor(id);
      // A crowd's actors are consecutive, so the class rarely changes.
      if (!type.equals(actor.type().name())) {
        type = actor.type().name();
        placeless = MapCapture.isPlaceless(actor.type());
      }
      if (!placeless) {
        ends[size++] = (float) actor.x();
        ends[size++] = (float) actor.y();
      }
    }
    return Arrays.copyOf(ends, size);
  }
}
