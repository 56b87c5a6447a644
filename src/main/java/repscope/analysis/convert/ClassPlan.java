package repscope.analysis.convert;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.graph.IrisDef.Filter;
import repscope.model.graph.IrisDef.Group;
import repscope.model.graph.IrisDef.Prioritizer;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;

/**
 * The Iris set-up that comes nearest to what a graph does with one class. The groups' conditions do
 * not yet test the class.
 *
 * @param prioritizer null if the default is nearest
 */
record ClassPlan(
    ActorClass type,
    Filter filter,
    @Nullable Prioritizer prioritizer,
    @Nullable Group exclusion,
    @Nullable Group inclusion) {
  private static final Setting<Boolean> SPATIAL_FREQUENCY =
      NodeTypes.setting("grid", "spatialFrequency", Boolean.class);

  /** The plan for a class whose actors are routed to these nodes. */
  static ClassPlan of(GraphDef graph, List<NodeDef> targets, ActorClass type) {
    List<Offer> offers = new ArrayList<>();
    targets.forEach(node -> offers.add(Offer.of(graph, node, type)));
    // Iris has no exemption for a client's own pawn, which a graph returns wherever it is routed.
    List<Offer> ownPawn =
        type.isA("Pawn")
            ? graph.allNodes().stream()
                .filter(node -> NodeTypes.of(node).has(NodeType.Trait.RETURNS_OWN_PAWN))
                .map(node -> Offer.of(graph, node, type).unculled())
                .toList()
            : List.of();
    List<Offer> far = offers.stream().filter(offer -> !offer.culled()).toList();
    boolean spatial = far.size() < offers.size();
    offers.addAll(ownPawn);
    Prioritizer prioritizer = prioritizerOf(targets, type);
    if (offers.isEmpty()) {
      return new ClassPlan(type, Filter.NOT_ROUTED, prioritizer, null, null);
    }
    String who = whoOf(offers);
    Group exclusion = who.isEmpty() ? null : new Group(offers.get(0).node(), Conditions.not(who));
    if (!far.isEmpty() && whoOf(far).isEmpty()) {
      return new ClassPlan(type, Filter.NONE, prioritizer, null, null);
    }
    if (who.equals(Conditions.OWNED)) {
      return new ClassPlan(type, Filter.OWNER, prioritizer, null, null);
    }
    if (spatial) {
      return new ClassPlan(
          type,
          Filter.SPATIAL,
          prioritizer,
          exclusion,
          far.isEmpty() ? null : new Group(far.get(0).node(), whoOf(far)));
    }
    return offers.stream().anyMatch(Offer::secret)
        ? new ClassPlan(type, Filter.NONE, prioritizer, exclusion, null)
        : new ClassPlan(
            type, Filter.NOT_ROUTED, prioritizer, null, new Group(offers.get(0).node(), who));
  }

  static ClassPlan byDefault(ActorClass type) {
    return new ClassPlan(type, IrisDef.DEFAULT.filterOf(type), null, null, null);
  }

  /** Whether its filter leaves nothing for an inclusion to add. */
  boolean ignoresInclusions() {
    return filter == Filter.NONE || filter == Filter.OWNER;
  }

  private static String whoOf(List<Offer> offers) {
    return Conditions.any(offers.stream().map(Offer::when));
  }

  private static @Nullable Prioritizer prioritizerOf(List<NodeDef> targets, ActorClass type) {
    if (targets.stream().anyMatch(node -> NodeTypes.of(node).has(NodeType.Trait.RETURNS_TO_ALL))
        && (type.cullDistance() == 0 || type.distancePriority() == 0)) {
      return Prioritizer.STATIC;
    }
    if (targets.stream().anyMatch(node -> Offer.isOfType(node, "frequencyLimiter"))) {
      return Prioritizer.COUNT_LIMITER;
    }
    return targets.stream()
            .anyMatch(node -> Offer.isOfType(node, "grid") && node.get(SPATIAL_FREQUENCY))
        ? Prioritizer.FIELD_OF_VIEW
        : null;
  }
}
