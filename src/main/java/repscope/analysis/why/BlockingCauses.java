package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.frame.Decision;
import repscope.frame.NodeDecision;
import repscope.frame.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.world.Actor;
import repscope.replication.ActorLocations;
import repscope.replication.NetConnection;
import repscope.replication.legacy.LegacyDriver;
import repscope.sim.Simulation;
import repscope.util.Names;

/** Picks from a verdict what stops an actor whether or not it is its turn, and words it. */
public final class BlockingCauses {
  private final Simulation sim;
  private final NetConnection connection;

  public BlockingCauses(Simulation sim, NetConnection connection) {
    this.sim = sim;
    this.connection = connection;
  }

  /** Whether the node returns the actor, in this tick or on its turn. */
  public static boolean offers(NodeDecision finding) {
    Reason withheld = finding.withheld();
    return withheld == null
        || withheld == Reason.NOT_ITS_TURN
        || withheld == Reason.NOT_DUE
        || withheld == Reason.DORMANT;
  }

  /** Whether the actor is sent with a parent in place of being routed. */
  static boolean isDependent(Decision decision) {
    return decision.findings().get(0).withheld() == Reason.PARENT_NOT_SENT;
  }

  public static @Nullable NodeDef node(GraphDef graph, String name) {
    return graph.allNodes().stream()
        .filter(node -> node.name().equals(name))
        .findFirst()
        .orElse(null);
  }

  /** Null if nothing stops it. */
  @Nullable CauseText of(Actor actor, Decision decision) {
    return of(actor, decision, new HashSet<>());
  }

  /**
   * The actor at the head of a chain of dependents, whose turns they share; most actors are their
   * own.
   */
  public Actor head(Actor actor) {
    Set<Integer> seen = new HashSet<>();
    Actor at = actor;
    while (seen.add(at.id())
        && at.relations().parent() != Actor.NONE
        && isDependent(sim.decision(connection, at))) {
      at = sim.world().actor(at.relations().parent());
    }
    return at;
  }

  /** The node that offers the actor, the same on and off its turn. */
  public static @Nullable NodeDecision offer(Decision decision) {
    return decision.findings().stream()
        .filter(BlockingCauses::offers)
        .min(Comparator.comparing(finding -> !finding.sparesCull()))
        .orElse(null);
  }

  /** Whether the actor is in range, but kept by a grid at a place that it has left. */
  boolean isAtOldPlace(Actor actor) {
    ActorLocations places = sim.driver().places();
    return places.isPinned(actor.id())
        && places.of(actor.id()).distance(actor.at()) >= 1
        && actor.isWithinCullDistance(connection.viewer().at());
  }

  private @Nullable CauseText of(Actor actor, Decision decision, Set<Integer> seen) {
    if (decision.dormantOnConnection()) {
      return CauseText.of(Cause.DORMANT, "it is dormant on this connection");
    }
    if (isDependent(decision)) {
      return ofDependent(actor, seen);
    }
    NodeDecision offer = offer(decision);
    if (offer != null) {
      return decision.inRange()
          ? null
          : tooFar(actor, decision, offer.node(), Cause.DISTANCE_CULLED);
    }
    NodeDecision farthest =
        decision.findings().stream()
            .max(Comparator.comparing(finding -> requireNonNull(finding.withheld())))
            .orElseThrow();
    Cause cause = Cause.valueOf(requireNonNull(farthest.withheld()).name());
    if (cause == Cause.OTHER_CELL
        && sim.grids().stream()
            .anyMatch(
                grid ->
                    grid.geometry().node().equals(farthest.node())
                        && grid.blockOf(actor) != null)) {
      return tooFar(actor, decision, farthest.node(), cause);
    }
    if (cause == Cause.DISTANCE_CULLED) {
      return new CauseText(
          cause, "", "it is out of range", ChainBuilder.said(farthest).replaceFirst("^The", "the"));
    }
    String text = ChainBuilder.said(farthest);
    return new CauseText(
        cause,
        text,
        farthest.node().equals(LegacyDriver.NAME) ? text.replaceFirst("^The", "the") : text,
        "");
  }

  private CauseText tooFar(Actor actor, Decision decision, String node, Cause cause) {
    ActorClass type = actor.type();
    if (type.cullDistance() > 0 && isAtOldPlace(actor)) {
      return new CauseText(
          Cause.OLD_PLACE,
          "",
          "the graph keeps it as static at "
              + FigureText.place(sim.driver().places().of(actor.id()))
              + ", a place that it has left",
          "that is "
              + FigureText.range(decision.distance(), type)
              + "; it really is "
              + Names.figure(actor.at().distance(connection.viewer().at()))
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

  private @Nullable CauseText ofDependent(Actor actor, Set<Integer> seen) {
    if (!connection.player().hasLevelOf(actor)) {
      return CauseText.of(
          Cause.LEVEL_NOT_LOADED, "the client has not loaded the level " + actor.def().level());
    }
    String depends = "it is sent only with " + actor.def().dependsOn();
    if (actor.relations().parent() == Actor.NONE) {
      return CauseText.of(
          Cause.PARENT_NOT_SENT,
          depends
              + (sim.world().find(requireNonNull(actor.def().dependsOn())) == null
                  ? ", which has not spawned"
                  : ", which was destroyed"));
    }
    if (!seen.add(actor.id())) {
      return CauseText.of(Cause.PARENT_NOT_SENT, "the chain of parents is a circle");
    }
    Actor parent = sim.world().actor(actor.relations().parent());
    CauseText above = of(parent, sim.decision(connection, parent), seen);
    return above == null
        ? null
        : new CauseText(
            Cause.PARENT_NOT_SENT,
            above.cause() + above.key(),
            depends + ", which is not sent: " + above.text(),
            above.figures());
  }
}
