package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.NodeDecision;
import repscope.model.classes.ActorClass;
import repscope.model.world.Actor;
import repscope.util.Names;

/** Finds what stops an actor whether or not it is its turn, and builds the text for it. */
public final class BlockingCauses {
  /** A longer chain of parents is shortened in the text. */
  private static final int MOST_PARENTS_NAMED = 20;

  private final Frame frame;
  private final ConnectionView connection;

  BlockingCauses(Frame frame, ConnectionView connection) {
    this.frame = frame;
    this.connection = connection;
  }

  /** Null if nothing stops it. */
  @Nullable CauseText of(Actor actor, Decision decision) {
    Set<Actor> dependents = new LinkedHashSet<>();
    Actor at = actor;
    Decision decided = decision;
    while (waitsForParent(at, decided) && dependents.add(at)) {
      at = frame.world().actor(at.relations().parent());
      decided = frame.decision(connection, at);
    }
    CauseText cause = ownCause(at, decided);
    if (cause == null || dependents.isEmpty()) {
      return cause;
    }
    List<String> parents =
        dependents.stream().map(each -> "it is sent only with " + each.def().dependsOn()).toList();
    String chain =
        parents.size() <= MOST_PARENTS_NAMED
            ? String.join(", which is not sent: ", parents)
            : parents.get(0)
                + ", and so on through "
                + Names.figure(parents.size() - 2)
                + " more actors to "
                + at.name();
    return new CauseText(
        Cause.PARENT_NOT_SENT,
        parents.size() + "/" + cause.cause() + cause.key(),
        chain + ", which is not sent: " + cause.text(),
        cause.figures());
  }

  /** The actor at the head of this one's chain of parents, or itself if it is not a dependent. */
  Actor head(Actor actor) {
    Set<Integer> seen = new HashSet<>();
    Actor at = actor;
    while (seen.add(at.id())
        && at.relations().parent() != Actor.NONE
        && frame.decision(connection, at).isDependent()) {
      at = frame.world().actor(at.relations().parent());
    }
    return at;
  }

  private boolean waitsForParent(Actor actor, Decision decision) {
    return decision.isDependent()
        && !decision.dormantOnConnection()
        && connection.player().hasLevelOf(actor)
        && actor.relations().parent() != Actor.NONE;
  }

  /** What stops the actor itself, as opposed to a parent. */
  private @Nullable CauseText ownCause(Actor actor, Decision decision) {
    if (decision.dormantOnConnection()) {
      return CauseText.of(Cause.DORMANT, "it is dormant on this connection");
    }
    if (decision.isDependent()) {
      return ofDependent(actor);
    }
    NodeDecision offer = decision.offer();
    if (offer != null) {
      return decision.inRange()
          ? null
          : tooFar(actor, decision, offer.node(), Cause.DISTANCE_CULLED);
    }
    NodeDecision farthest =
        decision.nodes().stream()
            .max(Comparator.comparingInt(node -> requireNonNull(node.withheld()).progress()))
            .orElseThrow();
    Cause cause = requireNonNull(farthest.withheld()).cause();
    if (cause == Cause.OTHER_CELL
        && frame.replication().grids().stream()
            .anyMatch(
                grid ->
                    grid.geometry().node().equals(farthest.node())
                        && grid.blockOf(actor) != null)) {
      return tooFar(actor, decision, farthest.node(), cause);
    }
    return cause == Cause.DISTANCE_CULLED
        ? new CauseText(cause, "", "it is out of range", farthest.clause())
        : new CauseText(cause, farthest.clause(), farthest.clause(), "");
  }

  private CauseText ofDependent(Actor actor) {
    if (!connection.player().hasLevelOf(actor)) {
      return CauseText.of(
          Cause.LEVEL_NOT_LOADED, "the client has not loaded the level " + actor.def().level());
    }
    if (actor.relations().parent() != Actor.NONE) {
      return CauseText.of(Cause.PARENT_NOT_SENT, "the chain of parents is a circle");
    }
    String parent = requireNonNull(actor.def().dependsOn());
    return CauseText.of(
        Cause.PARENT_NOT_SENT,
        "it is sent only with "
            + parent
            + (frame.world().find(parent) == null
                ? ", which has not spawned"
                : ", which was destroyed"));
  }

  /** Whether the actor is in range, but the system keeps it at a location that it has left. */
  private boolean isAtOldPlace(Actor actor) {
    return frame.replication().isStatic(actor)
        && frame.replication().recordedLocation(actor).distance(actor.at()) >= 1
        && actor.isWithinCullDistance(connection.viewpoint());
  }

  private CauseText tooFar(Actor actor, Decision decision, String node, Cause cause) {
    ActorClass type = actor.type();
    if (type.cullDistance() > 0 && isAtOldPlace(actor)) {
      return new CauseText(
          Cause.OLD_PLACE,
          "",
          "the graph keeps it as static at "
              + FigureText.place(frame.replication().recordedLocation(actor))
              + ", a place that it has left",
          "that is "
              + FigureText.range(decision.distance(), type)
              + "; it really is "
              + Names.figure(actor.at().distance(connection.viewpoint()))
              + " away");
    }
    if (cause == Cause.OTHER_CELL) {
      return new CauseText(
          cause,
          "",
          node + " has it outside the viewer's cell",
          FigureText.range(decision.distance(), type)
              + (type.cullDistance() == 0 ? ", so it is in its own cell alone" : ""));
    }
    return new CauseText(
        cause,
        "",
        node + " returns it, but it is out of range",
        FigureText.range(decision.distance(), type));
  }
}
