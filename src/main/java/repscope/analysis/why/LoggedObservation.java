package repscope.analysis.why;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.NodeDescription;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Decision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.util.Names;

/**
 * What one frame of a log says of one actor for one client. Immutable.
 *
 * @param holds see {@link ConnectionView#holds}
 * @param told whether the frame tells if the actor passed the filter
 * @param exact whether the source lists the client's copies
 * @param absent whether the source named the actor before, and no longer has it
 * @param distance NaN if it is not logged, as is {@code cullDistance}
 */
record LoggedObservation(
    int tick,
    Presence presence,
    @Nullable Boolean holds,
    Reason reason,
    boolean told,
    boolean passed,
    boolean skipped,
    boolean gathered,
    boolean notGathered,
    boolean inBucket,
    boolean exact,
    boolean absent,
    double distance,
    double cullDistance) {
  static LoggedObservation of(Frame frame, String client, String name) {
    ConnectionView connection = frame.connection(client);
    Actor actor = frame.world().find(name);
    Presence presence = frame.presence(client, name);
    Reason reason = frame.reason(client, name);
    boolean whole =
        connection != null
            && (connection.has(FrameData.ALL_GATHERED)
                || (connection.has(FrameData.SENT) && !connection.has(FrameData.GATHERED)));
    boolean exact =
        connection == null ? frame.has(FrameData.COPIES) : connection.has(FrameData.COPIES);
    if (connection == null || actor == null) {
      return new LoggedObservation(
          frame.tick(),
          presence,
          presence == Presence.UNKNOWN ? null : Boolean.FALSE,
          reason,
          whole,
          false,
          false,
          false,
          false,
          false,
          exact,
          false,
          Double.NaN,
          Double.NaN);
    }
    Decision decision = frame.decision(connection, actor);
    boolean passed = decision.candidate() != null || reason == Reason.SENT;
    boolean gathered = decision.nodes().get(0).withheld() == null;
    boolean skipped = gathered && !passed && connection.has(FrameData.SCORES);
    return new LoggedObservation(
        frame.tick(),
        presence,
        connection.holds(actor.id()),
        reason,
        passed || skipped || (whole && (!gathered || connection.has(FrameData.SENT))),
        passed,
        skipped,
        gathered,
        !gathered && connection.has(FrameData.ALL_GATHERED),
        !gathered && isInBucket(frame.replication().describe(), actor.name()),
        exact,
        !actor.alive(),
        decision.distance(),
        decision.cullDistance());
  }

  private static boolean isInBucket(List<NodeDescription> nodes, String actor) {
    return nodes.stream()
        .anyMatch(
            node ->
                node.lists().stream()
                        .anyMatch(
                            list -> list.name().contains("Bucket") && list.actors().contains(actor))
                    || isInBucket(node.children(), actor));
  }

  /** What happened to the actor in this frame, as a clause; empty if the frame does not tell. */
  String event() {
    return switch (reason) {
      case NOT_CONNECTED -> "the client was not connected";
      case NOT_SPAWNED -> "the server did not have it";
      case DESTROYED -> "the server no longer had it";
      case SENT -> "it was sent";
      case STARVED -> "it passed the filter, but was starved of bandwidth";
      case DORMANT -> "it was dormant on this connection";
      case NOT_DUE -> "it was not due";
      case DISTANCE_CULLED ->
          Double.isNaN(distance)
              ? "it was culled by distance"
              : "it was culled at "
                  + Names.figure(distance)
                  + (cullDistance > 0
                      ? " (the cull distance is " + Names.figure(cullDistance) + ")"
                      : "");
      default ->
          absent
              ? "no node held it any more"
              : passed
                  ? "it passed the filter, but was not sent"
                  : skipped
                      ? "it was gathered and then skipped"
                      : gathered
                          ? "it was gathered"
                          : notGathered ? "no node returned it" : told ? "it was not sent" : "";
    };
  }
}
