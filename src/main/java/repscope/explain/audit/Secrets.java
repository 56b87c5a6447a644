package repscope.explain.audit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import repscope.graph.Finding;
import repscope.graph.GraphDef;
import repscope.graph.Reason;
import repscope.graph.TagFilterNode;
import repscope.graph.TeamNode;
import repscope.net.Connection;
import repscope.sim.Simulation;
import repscope.world.Actor;
import repscope.world.World;

/** Asks a graph's own nodes which actors they hide from a connection by tag or team. */
final class Secrets {
  private static final Set<Reason> KEPT_FROM_OTHERS =
      Set.of(Reason.OTHER_TEAM, Reason.OTHER_OWNER, Reason.AWAITING_OWNER);

  private Secrets() {}

  /** Whether the graph has a node that can hide anything. */
  static boolean canHide(GraphDef graph) {
    return graph.allNodes().stream()
        .anyMatch(node -> TagFilterNode.TYPE.is(node) || TeamNode.TYPE.is(node));
  }

  /** The actors that a tag filter or a team node could be hiding. */
  static List<Actor> suspects(World world) {
    return world.actors().stream()
        .filter(
            actor ->
                !actor.tags().tags().isEmpty()
                    || actor.ties().owned()
                    || actor.def().owner() != null)
        .toList();
  }

  /**
   * A tag filter hides what it withholds, whatever other nodes do: that they send it is the leak. A
   * team node hides only what no node offers to all, since beside a grid it just adds far
   * teammates. Nothing is a secret from its own owner.
   */
  static boolean isHidden(Simulation sim, Connection connection, Actor actor) {
    if (actor.connection() == connection.player().index()
        || actor.id() == connection.player().pawn()) {
      return false;
    }
    List<Finding> findings = sim.driver().findings(actor, connection.viewer());
    return findings.stream().anyMatch(finding -> finding.withheld() == Reason.HIDDEN_BY_TAG)
        || (findings.stream().anyMatch(finding -> finding.withheld() == Reason.OTHER_TEAM)
            && findings.stream()
                .allMatch(
                    finding ->
                        finding.withheld() != null
                            && KEPT_FROM_OTHERS.contains(finding.withheld())));
  }

  /** For each actor's id, the living actors that it owns or that follow it, however indirectly. */
  static Map<Integer, List<Actor>> tiedTo(World world) {
    Map<Integer, List<Actor>> tied = new HashMap<>();
    for (Actor actor : world.actors()) {
      if (actor.ties().ownerActor() != Actor.NONE || actor.ties().leader() != Actor.NONE) {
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
