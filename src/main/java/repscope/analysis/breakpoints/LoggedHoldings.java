package repscope.analysis.breakpoints;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.util.Names;

/**
 * Finds the gains and losses in a log's frames. It compares with the latest frame that told, so
 * frames that cannot tell hit nothing.
 */
final class LoggedHoldings {
  /**
   * An actor that is first sent after this many whole frames counts as gained. Buckets come round
   * sooner.
   */
  private static final int QUIET_FRAMES = 8;

  /** What is known of one client. */
  private static final class Known {
    final BitSet told = new BitSet();
    final BitSet held = new BitSet();

    /** How many frames in a row have all that it gathered. */
    int watched;

    /** The actors from this id on were not there when its copies were last listed. */
    int absentFrom = Integer.MAX_VALUE;
  }

  private final Map<String, Known> clients = new LinkedHashMap<>();
  private boolean listedCopies;

  /** The events since the frame before, for the connections that are wanted. */
  List<TickEvent> observe(Frame frame, Predicate<ConnectionView> wanted) {
    List<TickEvent> events = new ArrayList<>();
    for (ConnectionView connection : frame.connections()) {
      if (wanted.test(connection)) {
        Known known = clients.get(connection.name());
        if (known == null) {
          known = new Known();
          known.absentFrom = listedCopies ? 0 : Integer.MAX_VALUE;
          clients.put(connection.name(), known);
        }
        compare(frame, connection, known, events);
      }
    }
    clients.forEach(
        (client, known) -> {
          if (frame.connection(client) == null) {
            known.held.stream()
                .forEach(
                    id -> events.add(event(frame, client, id, false, ": the connection closed")));
            known.held.clear();
            known.watched = 0;
          }
        });
    listedCopies = frame.has(FrameData.COPIES);
    return events;
  }

  private static void compare(
      Frame frame, ConnectionView connection, Known known, List<TickEvent> events) {
    BitSet ids = (BitSet) known.held.clone();
    frame.world().actors().forEach(actor -> ids.set(actor.id()));
    connection.client().forEachReplica(copy -> ids.set(copy.id()));
    boolean exact = connection.has(FrameData.COPIES);
    known.watched =
        !connection.has(FrameData.ALL_GATHERED)
            ? 0
            : frame.previousTick() == frame.tick() - 1 ? known.watched + 1 : 1;
    for (int id : ids.stream().toArray()) {
      Boolean holds = connection.holds(id);
      if (holds == null) {
        continue;
      }
      Reason reason = frame.reason(connection, frame.world().actor(id));
      boolean news =
          known.told.get(id)
              || id >= known.absentFrom
              || (!exact && known.watched > QUIET_FRAMES && reason == Reason.SENT);
      if (news && holds != known.held.get(id)) {
        events.add(
            event(
                frame,
                connection.name(),
                id,
                holds,
                holds || exact ? "" : cause(frame, connection, id, reason)));
      }
      known.told.set(id);
      known.held.set(id, holds);
    }
    if (exact) {
      known.absentFrom = frame.world().idLimit();
    }
  }

  private static String cause(Frame frame, ConnectionView connection, int id, Reason reason) {
    Actor actor = frame.world().actor(id);
    double distance = frame.decision(connection, actor).distance();
    if (reason == Reason.DISTANCE_CULLED) {
      return ": it was culled" + (Double.isNaN(distance) ? "" : " at " + Names.figure(distance));
    }
    if (!actor.alive()) {
      return ": no node holds it any more";
    }
    return frame.presence(connection, actor) == Presence.LACKS
        ? ": it has no channel"
        : reason == Reason.NOT_IN_LOG
            ? ": no node has returned it for several frames"
            : ": it was skipped";
  }

  private static TickEvent event(Frame frame, String client, int id, boolean gained, String cause) {
    String actor = frame.world().actor(id).name();
    return new TickEvent(
        gained ? Breakpoint.Kind.GAINS : Breakpoint.Kind.LOSES,
        frame.tick(),
        client,
        actor,
        null,
        client + (gained ? " gained " : " lost ") + actor + cause + ".");
  }
}
