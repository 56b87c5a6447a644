package repscope.explain.why;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.graph.Finding;
import repscope.graph.GraphDef;
import repscope.graph.LegacyDriver;
import repscope.graph.NodeDef;
import repscope.graph.Places;
import repscope.graph.Reason;
import repscope.net.Connection;
import repscope.net.Verdict;
import repscope.sim.Simulation;
import repscope.world.Actor;
import repscope.world.ActorClass;
import repscope.world.Names;

/** Picks from a verdict what stops an actor whether or not it is its turn, and words it. */
final class Obstacles {
  private final Simulation sim;
  private final Connection connection;

  Obstacles(Simulation sim, Connection connection) {
    this.sim = sim;
    this.connection = connection;
  }

  /** Whether the node returns the actor, in this tick or on its turn. */
  static boolean offers(Finding finding) {
    Reason withheld = finding.withheld();
    return withheld == null
        || withheld == Reason.NOT_ITS_TURN
        || withheld == Reason.NOT_DUE
        || withheld == Reason.DORMANT;
  }

  /** Whether the actor is sent with a parent in place of being routed. */
  static boolean isDependent(Verdict verdict) {
    return verdict.findings().get(0).withheld() == Reason.PARENT_NOT_SENT;
  }

  static @Nullable NodeDef node(GraphDef graph, String name) {
    return graph.allNodes().stream()
        .filter(node -> node.name().equals(name))
        .findFirst()
        .orElse(null);
  }

  /** Null if nothing stops it. */
  @Nullable Clause of(Actor actor, Verdict verdict) {
    return of(actor, verdict, new HashSet<>());
  }

  /**
   * The actor at the head of a chain of dependents, whose turns they share; most actors are their
   * own.
   */
  Actor head(Actor actor) {
    Set<Integer> seen = new HashSet<>();
    Actor at = actor;
    while (seen.add(at.id())
        && at.ties().parent() != Actor.NONE
        && isDependent(sim.verdict(connection, at))) {
      at = sim.world().actor(at.ties().parent());
    }
    return at;
  }

  /** The node that offers the actor, the same on and off its turn. */
  static @Nullable Finding offer(Verdict verdict) {
    return verdict.findings().stream()
        .filter(Obstacles::offers)
        .min(Comparator.comparing(finding -> !finding.sparesCull()))
        .orElse(null);
  }

  /** Whether the actor is in range, but kept by a grid at a place that it has left. */
  boolean isAtOldPlace(Actor actor) {
    Places places = sim.driver().places();
    return places.isPinned(actor.id())
        && places.of(actor.id()).distance(actor.at()) >= 1
        && actor.isWithinCullDistance(connection.viewer().at());
  }

  private @Nullable Clause of(Actor actor, Verdict verdict, Set<Integer> seen) {
    if (verdict.dormantOnConnection()) {
      return Clause.of(Cause.DORMANT, "it is dormant on this connection");
    }
    if (isDependent(verdict)) {
      return ofDependent(actor, seen);
    }
    Finding offer = offer(verdict);
    if (offer != null) {
      return verdict.inRange() ? null : tooFar(actor, verdict, offer.node(), Cause.DISTANCE_CULLED);
    }
    Finding farthest =
        verdict.findings().stream()
            .max(Comparator.comparing(finding -> requireNonNull(finding.withheld())))
            .orElseThrow();
    Cause cause = Cause.valueOf(requireNonNull(farthest.withheld()).name());
    if (cause == Cause.OTHER_CELL
        && sim.grids().stream()
            .anyMatch(
                grid ->
                    grid.geometry().node().equals(farthest.node())
                        && grid.blockOf(actor) != null)) {
      return tooFar(actor, verdict, farthest.node(), cause);
    }
    if (cause == Cause.DISTANCE_CULLED) {
      return new Clause(
          cause, "", "it is out of range", Chain.said(farthest).replaceFirst("^The", "the"));
    }
    String text = Chain.said(farthest);
    return new Clause(
        cause,
        text,
        farthest.node().equals(LegacyDriver.NAME) ? text.replaceFirst("^The", "the") : text,
        "");
  }

  private Clause tooFar(Actor actor, Verdict verdict, String node, Cause cause) {
    ActorClass type = actor.type();
    if (type.cullDistance() > 0 && isAtOldPlace(actor)) {
      return new Clause(
          Cause.OLD_PLACE,
          "",
          "the graph keeps it as static at "
              + Words.place(sim.driver().places().of(actor.id()))
              + ", a place that it has left",
          "that is "
              + Words.range(verdict.distance(), type)
              + "; it really is "
              + Names.figure(actor.at().distance(connection.viewer().at()))
              + " away");
    }
    if (cause == Cause.OTHER_CELL) {
      return new Clause(
          cause,
          "",
          node + " has it outside the viewer's cell",
          Words.range(verdict.distance(), type)
              + (type.cullDistance() == 0 ? ", so it is in its own cell alone" : ""));
    }
    return new Clause(
        cause,
        "",
        node + " returns it, but it is out of range",
        Words.range(verdict.distance(), type));
  }

  private @Nullable Clause ofDependent(Actor actor, Set<Integer> seen) {
    if (!connection.player().hasLevelOf(actor)) {
      return Clause.of(
          Cause.LEVEL_NOT_LOADED, "the client has not loaded the level " + actor.def().level());
    }
    String depends = "it is sent only with " + actor.def().dependsOn();
    if (actor.ties().parent() == Actor.NONE) {
      return Clause.of(
          Cause.PARENT_NOT_SENT,
          depends
              + (sim.world().find(requireNonNull(actor.def().dependsOn())) == null
                  ? ", which has not spawned"
                  : ", which was destroyed"));
    }
    if (!seen.add(actor.id())) {
      return Clause.of(Cause.PARENT_NOT_SENT, "the chain of parents is a circle");
    }
    Actor parent = sim.world().actor(actor.ties().parent());
    Clause above = of(parent, sim.verdict(connection, parent), seen);
    return above == null
        ? null
        : new Clause(
            Cause.PARENT_NOT_SENT,
            above.cause() + above.key(),
            depends + ", which is not sent: " + above.text(),
            above.figures());
  }
}
