package repscope.replication.graph;

import org.jspecify.annotations.Nullable;
import repscope.frame.ReplicationView;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Viewpoint;
import repscope.model.world.WorldView;
import repscope.util.Names;

/**
 * Puts into words how far an actor is from a connection's viewers, by the graph's place for it and
 * by its true one.
 */
record GraphRange(
    ReplicationView graph,
    WorldView world,
    ConnectionView connection,
    Actor actor,
    Decision decision) {
  /** The distance with its limit, or with the reason why there is no limit. */
  String figures() {
    if (isOwnPawn()) {
      return "a client's own pawn is never culled";
    }
    ActorClass type = actor.type();
    NodeDecision offer = decision.offer();
    if (decision.cullDistance() == 0
        && connection.viewpoints().stream().anyMatch(viewer -> viewer.target() == actor.id())) {
      return "a view target is not culled";
    }
    String away = Names.figure(trueDistance()) + " away" + from() + "; ";
    if (type.cullDistance() > 0 && offer != null && offer.ignoresCull()) {
      return away + offer.node() + " skips the distance check for it";
    }
    if (type.cullDistance() > 0 && type.distancePriority() == 0) {
      return away + "distancePriority 0 turns the distance check off";
    }
    return limit() + period();
  }

  /** Why it is too far for a node that holds it. */
  CauseText tooFar(NodeDecision node) {
    if (isMisplaced() && actor.type().cullDistance() > 0 && isTrulyInRange()) {
      return misplaced();
    }
    if (node.withheld() != Reason.OTHER_CELL) {
      return new CauseText(
          Cause.DISTANCE_CULLED, "", node.label() + " returns it, but it is out of range", limit());
    }
    String cell = connection.viewpoints().size() == 1 ? "the viewer's cell" : "every viewer's cell";
    String alone = actor.type().cullDistance() == 0 ? ", so it is in its own cell alone" : "";
    return new CauseText(
        Cause.OTHER_CELL, "", node.node() + " has it outside " + cell, limit() + alone);
  }

  /** The wrong place, if the actor passes the distance check only because of it. */
  @Nullable CauseText falselyNear() {
    boolean checked =
        decision.cullDistance() > 0
            && actor.type().distancePriority() != 0
            && !isOwnPawn()
            && !decision.isDependent();
    return checked && isMisplaced() && !isTrulyInRange() ? misplaced() : null;
  }

  /** The figures for an actor that the fast path found too far behind. */
  String farBehind() {
    double limit = Math.sqrt(graph.def().fastPathRange()) * actor.type().cullDistance();
    return Names.figure(decision.distance())
        + " away"
        + from()
        + "; behind a viewer, fastPathRange allows "
        + Names.figure(limit);
  }

  private CauseText misplaced() {
    String figures =
        "that is " + FigureText.range(decision.distance(), from(), actor.type()) + really();
    if (!graph.hasRecordedLocation(actor)) {
      return new CauseText(
          Cause.PLACE_NEVER_RECORDED,
          "",
          "no node records its place, so the graph takes it to be at the origin",
          figures);
    }
    String keeps =
        graph.isStatic(actor)
            ? "the graph keeps it as static at "
            : "the graph last recorded it at ";
    return new CauseText(
        Cause.OLD_PLACE,
        "",
        keeps + FigureText.place(graph.recordedLocation(actor)) + ", a place that it has left",
        figures);
  }

  private String limit() {
    if (!isMisplaced() || actor.type().cullDistance() == 0) {
      return FigureText.range(trueDistance(), from(), actor.type());
    }
    String place =
        graph.hasRecordedLocation(actor)
            ? "its old place is "
            : "its place is not recorded, and the origin is ";
    return place + FigureText.range(decision.distance(), from(), actor.type()) + really();
  }

  /** The period, if distance and direction gave it another than its class's. */
  private String period() {
    if (decision.period() == actor.type().period()) {
      return "";
    }
    Vec at = graph.recordedLocation(actor);
    Viewpoint viewer = connection.nearestViewer(at);
    double cosine =
        decision.distance() == 0 ? 1 : viewer.ahead(at.x(), at.y()) / decision.distance();
    long degrees = Math.round(Math.toDegrees(StrictMath.acos(Math.max(-1, Math.min(1, cosine)))));
    return "; at that distance and %s degrees off the view, spatialFrequency sends it every %s"
        .formatted(degrees, FigureText.ticks(decision.period()));
  }

  private String really() {
    return "; it really is " + Names.figure(trueDistance()) + " away";
  }

  private String from() {
    return FigureText.from(connection.viewpoints(), connection.player(), world);
  }

  private boolean isOwnPawn() {
    return actor.id() == connection.player().pawn();
  }

  private boolean isMisplaced() {
    return !actor.initiallyDormant() && graph.recordedLocation(actor).distance(actor.at()) >= 1;
  }

  private boolean isTrulyInRange() {
    return actor.isWithinCullDistance(connection.nearestViewer(actor.at()).at());
  }

  private double trueDistance() {
    return connection.nearestViewer(actor.at()).at().distance(actor.at());
  }
}
