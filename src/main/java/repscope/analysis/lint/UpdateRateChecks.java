package repscope.analysis.lint;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import repscope.model.classes.ActorClass;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.replication.graph.grid.GridNode;
import repscope.replication.graph.nodes.ConnectionNode;
import repscope.replication.graph.nodes.FrequencyLimiterNode;
import repscope.replication.graph.nodes.TeamNode;

/**
 * Finds buckets and limiters that return an actor so seldom that its channel times out in between.
 */
final class UpdateRateChecks {
  private final SceneDryRun scene;
  private final LintReport findings;

  /** The most actors that each limiter holds at the start or at the end. */
  private final Map<String, Long> loads = new HashMap<>();

  private final Map<String, Integer> gaps = new HashMap<>();

  UpdateRateChecks(SceneDryRun scene, LintReport findings) {
    this.scene = scene;
    this.findings = findings;
  }

  void run() {
    for (LintActor member : scene.members) {
      ActorClass type = member.type();
      // An actor that sleeps for good has no channel to time out.
      if (member.nodes.isEmpty()
          || type.channelTimeout() == 0
          || member.actor.def().placed()
          || (member.actor.def().dormant() && !member.wakes)) {
        continue;
      }
      // Nodes that return it only to its owner or team do not keep it open for the others.
      List<NodeDef> shared =
          member.nodes.stream()
              .filter(node -> !ConnectionNode.TYPE.is(node) && !TeamNode.TYPE.is(node))
              .toList();
      int linger = scene.driver.linger(type);
      if (!shared.isEmpty() && shared.stream().allMatch(node -> gap(member, node) > linger)) {
        report(member, shared.get(0), linger);
      }
    }
  }

  private void report(LintActor member, NodeDef node, int linger) {
    ActorClass type = member.type();
    int gap = gap(member, node);
    int longest = linger - type.period() + 1;
    findings.add(
        LintCode.SLOWER_THAN_TIMEOUT,
        member.actor,
        node.name(),
        () ->
            new LintReport.Text(
                scene.pointers.node(node, member.pointer),
                member.name()
                    + " comes and goes on clients: "
                    + node.name()
                    + " makes it a candidate only every "
                    + gap
                    + " ticks, and its channel times out after "
                    + linger
                    + ".",
                (GridNode.TYPE.is(node)
                        ? "Lower buckets to " + longest
                        : "Raise perTick to " + (load(node) + longest - 1) / longest)
                    + ", or raise the channelTimeout of "
                    + type.name()
                    + " to "
                    + (type.channelTimeout() + gap - linger)
                    + "."));
  }

  /** The most ticks between two of the node's turns on which the actor is due. */
  private int gap(LintActor member, NodeDef node) {
    int period = member.type().period();
    if (GridNode.TYPE.is(node)) {
      boolean dynamic = scene.scene.graph().routes().get(member.route).as() != RouteDef.Mode.STATIC;
      return gap(period, dynamic ? node.get(GridNode.BUCKETS) : 1, 1);
    }
    return FrequencyLimiterNode.TYPE.is(node)
        ? gaps.computeIfAbsent(
            node.name() + "/" + period,
            key -> gap(period, load(node), node.get(FrequencyLimiterNode.PER_TICK)))
        : period;
  }

  /** For a rotation through so many, some at a time, whose turns need not fall on whole ticks. */
  private static int gap(int period, long count, long perTick) {
    long worst = period;
    for (long offset = 0; offset < perTick && count > perTick; offset++) {
      long rounds = (period * perTick - offset + count - 1) / count;
      worst = Math.max(worst, (offset + rounds * count) / perTick);
    }
    return (int) worst;
  }

  private long load(NodeDef limiter) {
    return loads.computeIfAbsent(
        limiter.name(),
        name -> {
          List<LintActor> held =
              scene.members.stream().filter(member -> member.nodes.contains(limiter)).toList();
          return Math.max(
              held.stream().filter(member -> !member.pointer.startsWith("/script")).count(),
              held.stream().filter(member -> member.actor.alive()).count());
        });
  }
}
