package repscope.explain.audit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import repscope.graph.Driver;
import repscope.graph.Finding;
import repscope.graph.GraphDef;
import repscope.graph.Reason;
import repscope.graph.TagFilterNode;
import repscope.graph.TeamNode;
import repscope.graph.Viewer;
import repscope.sim.Simulation;
import repscope.world.Actor;
import repscope.world.Player;
import repscope.world.World;

/** Asks a graph's own nodes which actors they hide from a connection by tag or team. */
final class Secrets {
  private static final Set<Reason> KEPT_FROM_OTHERS =
      Set.of(Reason.OTHER_TEAM, Reason.OTHER_OWNER, Reason.AWAITING_OWNER);

  private static final int SECONDS_ON_THE_WAY = 60;

  private Secrets() {}

  /** Whether the graph has a node that can hide anything. */
  static boolean canHide(GraphDef graph) {
    return graph.allNodes().stream()
        .anyMatch(node -> TagFilterNode.TYPE.is(node) || TeamNode.TYPE.is(node));
  }

  /**
   * For each connected client's index, the ids of the actors that the scene's own graph hides from
   * it.
   */
  static Map<Integer, List<Integer>> hidden(Simulation sim) {
    World world = sim.world();
    Driver driver = sim.driver();
    if (!sim.graphDef().equals(sim.scene().graph())) {
      // A graph leaves marks on its world, so the scene's own is set up again over a copy.
      world = new World(world);
      driver = Driver.create(sim.scene().graph(), world);
      driver.prepare(List.of());
    }
    List<Actor> suspects =
        world.actors().stream()
            .filter(
                actor ->
                    !actor.tags().tags().isEmpty()
                        || actor.ties().owned()
                        || actor.def().owner() != null)
            .toList();
    Map<Integer, List<Integer>> hidden = new HashMap<>();
    for (Player player : world.players().connected()) {
      Viewer viewer = new Viewer(player, new BitSet(), new BitSet());
      Driver judge = driver;
      hidden.put(
          player.index(),
          suspects.stream()
              .filter(actor -> isHidden(judge, viewer, actor))
              .map(Actor::id)
              .toList());
    }
    return hidden;
  }

  /**
   * A tag filter hides what it withholds, whatever other nodes do: that they send it is the leak. A
   * team node hides only what no node offers to all, since beside a grid it just adds far
   * teammates. Nothing is a secret from its own owner.
   */
  private static boolean isHidden(Driver driver, Viewer viewer, Actor actor) {
    if (actor.connection() == viewer.player().index() || actor.id() == viewer.player().pawn()) {
      return false;
    }
    List<Finding> findings = driver.findings(actor, viewer);
    return findings.stream().anyMatch(finding -> finding.withheld() == Reason.HIDDEN_BY_TAG)
        || (findings.stream().anyMatch(finding -> finding.withheld() == Reason.OTHER_TEAM)
            && findings.stream()
                .allMatch(
                    finding ->
                        finding.withheld() != null
                            && KEPT_FROM_OTHERS.contains(finding.withheld())));
  }

  /**
   * For each actor's id, the actors that it owns or that follow it, however indirectly. Those
   * lately destroyed count too, as their bytes may still be on their way.
   */
  static Map<Integer, List<Actor>> tiedTo(World world) {
    Map<Integer, List<Actor>> tied = new HashMap<>();
    for (int id = 0; id < world.idLimit(); id++) {
      Actor actor = world.actor(id);
      if ((actor.alive()
              || world.tick() - actor.destroyedAt() < SECONDS_ON_THE_WAY * world.tickRate())
          && (actor.ties().ownerActor() != Actor.NONE || actor.ties().leader() != Actor.NONE)) {
        heads(actor, world)
            .forEach(head -> tied.computeIfAbsent(head, key -> new ArrayList<>()).add(actor));
      }
    }
    return tied;
  }

  private static Set<Integer> heads(Actor actor, World world) {
    Set<Integer> heads = new LinkedHashSet<>();
    for (Deque<Actor> open = new ArrayDeque<>(List.of(actor)); !open.isEmpty(); ) {
      Actor at = open.remove();
      String follows = at.def().follows();
      Actor leader = follows == null ? null : world.living(follows);
      for (int head :
          new int[] {at.ties().ownerActor(), leader == null ? Actor.NONE : leader.id()}) {
        if (head != Actor.NONE && head != actor.id() && heads.add(head)) {
          open.add(world.actor(head));
        }
      }
    }
    return heads;
  }
}
