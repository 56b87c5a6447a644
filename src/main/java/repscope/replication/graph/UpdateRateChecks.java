package repscope.replication.graph;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.ReplicationView;
import repscope.frame.advice.LintCode;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.graph.NodeDef;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;

/**
 * Finds buckets and limiters that return an actor so rarely that its channel times out between
 * turns.
 */
final class UpdateRateChecks {
  private final GraphLint lint;
  private final ReplicationView graph;
  private final SceneDryRun scene;
  private final LintReport findings;

  /** The most actors that each node holds at the start or at the end. */
  private final Map<String, Long> loads = new HashMap<>();

  private final Map<List<Number>, Integer> gaps = new HashMap<>();

  UpdateRateChecks(GraphLint lint, ReplicationView graph) {
    this.graph = graph;
    this.lint = lint;
    scene = lint.scene();
    findings = lint.report();
  }

  void run() {
    for (LintActor member : scene.actors) {
      ActorClass type = member.type();
      // An actor that is always dormant has no channel to time out.
      if (member.nodes.isEmpty()
          || member.actor.def().dependsOn() != null
          || type.channelTimeout() == 0
          || member.actor.def().placed()
          || member.staysDormant()) {
        continue;
      }
      // Nodes that return it only to its owner or team do not keep it open for the others.
      List<NodeDef> shared = member.nodes.stream().filter(node -> !lint.needsOwner(node)).toList();
      int lifetime = graph.channelLifetime(type);
      if (!shared.isEmpty() && shared.stream().allMatch(node -> gap(member, node) > lifetime)) {
        report(member, shared.get(0), lifetime);
      }
    }
  }

  private void report(LintActor member, NodeDef node, int lifetime) {
    ActorClass type = member.type();
    int gap = gap(member, node);
    int longest = lifetime - type.period() + 1;
    NodeType.Rotation turns = requireNonNull(rotation(member, node));
    findings
        .add(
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
                        + lifetime
                        + (turns.caveat().isEmpty() ? "." : ". " + turns.caveat()),
                    turns.remedy().apply(longest)
                        + ", or raise the channelTimeout of "
                        + type.name()
                        + " to "
                        + (type.channelTimeout() + gap - lifetime)
                        + "."))
        .by(member, ClassSettings.CHANNEL_TIMEOUT, type.channelTimeout() + gap - lifetime);
  }

  /** The most ticks between two of the node's turns on which the actor is due. */
  private int gap(LintActor member, NodeDef node) {
    int period = member.type().period();
    NodeType.Rotation turns = rotation(member, node);
    return turns == null
        ? period
        : gaps.computeIfAbsent(
            List.of(period, turns.count(), turns.perTick()),
            key -> gap(period, turns.count(), turns.perTick()));
  }

  private NodeType.@Nullable Rotation rotation(LintActor member, NodeDef node) {
    // An actor of a streaming level is in no bucket.
    if (member.actor.def().level() != null && lint.catalog().has(node, NodeType.Trait.SPATIAL)) {
      return null;
    }
    return lint.catalog().typeOf(node).rotation(node, member.mode, load(node));
  }

  /**
   * The longest gap when {@code perTick} of {@code count} actors take a turn in each tick. A round
   * need not be a whole number of ticks.
   */
  private static int gap(int period, long count, long perTick) {
    long worst = period;
    for (long offset = 0; offset < perTick && count > perTick; offset++) {
      long rounds = (period * perTick - offset + count - 1) / count;
      worst = Math.max(worst, (offset + rounds * count) / perTick);
    }
    return (int) worst;
  }

  private long load(NodeDef node) {
    return loads.computeIfAbsent(
        node.name(),
        name -> {
          List<LintActor> held =
              scene.actors.stream()
                  .filter(member -> !member.actor.initiallyDormant())
                  .filter(
                      member -> member.nodes.stream().anyMatch(each -> each.name().equals(name)))
                  .toList();
          return Math.max(
              held.stream().filter(member -> !member.spawnedByScript).count(),
              held.stream()
                  .filter(member -> member.actor.alive() && !member.actor.tornOff())
                  .count());
        });
  }
}
