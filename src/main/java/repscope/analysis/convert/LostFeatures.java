package repscope.analysis.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.replication.registry.NodeTypes;

/** What a graph does that Iris cannot. */
final class LostFeatures {
  private static final Setting<Boolean> TRICKLE =
      NodeTypes.setting("grid", "trickle", Boolean.class);
  private static final Setting<Boolean> FAST_PATH =
      NodeTypes.setting("grid", "fastPath", Boolean.class);
  private static final Setting<Integer> NEAREST =
      NodeTypes.setting("rule", "nearest", Integer.class);
  private static final Setting<String> PERIOD = NodeTypes.setting("rule", "period", String.class);
  private static final Set<String> TRANSLATED =
      Set.of("actorList", "tagFilter", "connection", "team", "grid", "frequencyLimiter", "rule");

  private LostFeatures() {}

  /** One sentence each, for a graph and the classes that have actors. */
  static List<String> of(GraphDef graph, List<ActorClass> used) {
    List<String> lost = new ArrayList<>();
    for (NodeDef node : graph.allNodes()) {
      boolean grid = Offer.isOfType(node, "grid");
      boolean rule = Offer.isOfType(node, "rule");
      if (grid && node.get(TRICKLE)) {
        lost.add(
            "Trickle on "
                + node.name()
                + ": under Iris, a dormant actor is sent when it comes into range, and is destroyed on the client when it leaves.");
      }
      if (grid && node.get(FAST_PATH)) {
        lost.add("The fast path of " + node.name() + ".");
      }
      if (NodeTypes.of(node).buckets(node) > 1) {
        lost.add(
            "The buckets of "
                + node.name()
                + ": the nearest thing is a priority below 1, which the sphere gives to far actors.");
      }
      if (rule && node.get(NEAREST) > 0) {
        lost.add("The setting nearest of " + node.name() + ": every actor that passes is sent.");
      }
      if (rule && !node.get(PERIOD).isBlank()) {
        lost.add("The period of " + node.name() + ": write a prioritiser for it.");
      }
      if (!TRANSLATED.contains(NodeTypes.of(node).name())) {
        lost.add("The node " + node.name() + " is treated as a plain list.");
      }
    }
    named(
        used,
        type -> type.channelTimeout() == 0 && type.cullDistance() > 0,
        "A channelTimeout of 0, for %s: Iris destroys a copy that leaves the scope.",
        lost);
    named(
        used,
        type -> type.priorityBias() != 0,
        "priorityBias, for %s: choose a prioritiser, or give the static one a netPriority.",
        lost);
    named(
        used,
        ActorClass::multicastOpensChannel,
        "multicastOpensChannel, for %s: Iris drops a multicast where the actor is out of scope.",
        lost);
    return lost;
  }

  private static void named(
      List<ActorClass> used, Predicate<ActorClass> test, String sentence, List<String> lost) {
    String names =
        used.stream().filter(test).map(ActorClass::name).collect(Collectors.joining(", "));
    if (!names.isEmpty()) {
      lost.add(sentence.formatted(names));
    }
  }
}
