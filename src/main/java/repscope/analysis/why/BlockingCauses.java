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
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.util.Names;

/** Finds what stops an actor whether or not it is its turn, and builds the text for it. */
record BlockingCauses(Frame frame, ConnectionView connection) {
  /** A longer chain of parents is shortened in the text. */
  private static final int MOST_PARENTS_NAMED = 20;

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
    int count = parents.size();
    String chain =
        count <= MOST_PARENTS_NAMED
            ? String.join(", which is not sent: ", parents)
            : "%s, and so on through %s more actors to %s"
                .formatted(parents.get(0), Names.figure(count - 2), at.name());
    String key = count + "/" + cause.cause() + cause.key();
    String text = chain + ", which is not sent: " + cause.text();
    return new CauseText(Cause.PARENT_NOT_SENT, key, text, cause.figures());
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
            .filter(grid -> grid.geometry().node().equals(farthest.node()))
            .anyMatch(grid -> grid.blockOf(actor) != null)) {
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
    String fate = frame.world().find(parent) == null ? "has not spawned" : "was destroyed";
    return CauseText.of(
        Cause.PARENT_NOT_SENT, "it is sent only with " + parent + ", which " + fate);
  }

  private CauseText tooFar(Actor actor, Decision decision, String node, Cause cause) {
    double cull = actor.type().cullDistance();
    String range = FigureText.range(decision.distance(), actor.type());
    if (cull > 0 && frame.replication().isStatic(actor)) {
      Vec kept = frame.replication().recordedLocation(actor);
      if (kept.distance(actor.at()) >= 1 && actor.isWithinCullDistance(connection.viewpoint())) {
        String real = Names.figure(actor.at().distance(connection.viewpoint()));
        return new CauseText(
            Cause.OLD_PLACE,
            "",
            "the graph keeps it as static at "
                + FigureText.place(kept)
                + ", a place that it has left",
            "that is " + range + "; it really is " + real + " away");
      }
    }
    if (cause == Cause.OTHER_CELL) {
      String figures = cull == 0 ? range + ", so it is in its own cell alone" : range;
      return new CauseText(cause, "", node + " has it outside the viewer's cell", figures);
    }
    return new CauseText(cause, "", node + " returns it, but it is out of range", range);
  }
}
