package repscope.analysis.audit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import repscope.frame.NodeDecision;
import repscope.frame.Reason;
import repscope.model.graph.GraphDef;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.NetViewer;
import repscope.replication.ReplicationSystem;
import repscope.replication.graph.nodes.TagFilterNode;
import repscope.replication.graph.nodes.TeamNode;
import repscope.sim.Simulation;

/** Asks a graph's own nodes which actors they hide from a connection by tag or team. */
final class HiddenActors {
  private static final Set<Reason> KEPT_FROM_OTHERS =
      Set.of(Reason.OTHER_TEAM, Reason.OTHER_OWNER, Reason.AWAITING_OWNER);

  private static final int SECONDS_ON_THE_WAY = 60;

  private HiddenActors() {}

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
    ReplicationSystem driver = sim.driver();
    if (!sim.graphDef().equals(sim.scene().graph())) {
      // A graph leaves marks on its world, so the scene's own is set up again over a copy.
      world = new World(world);
      driver = ReplicationSystem.create(sim.scene().graph(), world);
      driver.prepare(List.of());
    }
    List<Actor> suspects =
        world.actors().stream()
            .filter(
                actor ->
                    !actor.tags().tags().isEmpty()
                        || actor.relations().owned()
                        || actor.def().owner() != null)
            .toList();
    Map<Integer, List<Integer>> hidden = new HashMap<>();
    for (Player player : world.players().connected()) {
      NetViewer viewer = new NetViewer(player, new BitSet(), new BitSet());
      ReplicationSystem judge = driver;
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
  private static boolean isHidden(ReplicationSystem driver, NetViewer viewer, Actor actor) {
    if (actor.connection() == viewer.player().index() || actor.id() == viewer.player().pawn()) {
      return false;
    }
    List<NodeDecision> findings = driver.findings(actor, viewer);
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
          && (actor.relations().ownerActor() != Actor.NONE
              || actor.relations().leader() != Actor.NONE)) {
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
          new int[] {at.relations().ownerActor(), leader == null ? Actor.NONE : leader.id()}) {
        if (head != Actor.NONE && head != actor.id() && heads.add(head)) {
          open.add(world.actor(head));
        }
      }
    }
    return heads;
  }
}
