package repscope.analysis.convert;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.classes.ClassTable;
import repscope.model.format.FormatLimits;
import repscope.model.graph.GraphClassDef;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.graph.IrisDef.Filter;
import repscope.model.graph.IrisDef.Group;
import repscope.model.graph.NodeDef;
import repscope.model.world.ActorDef;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;
import repscope.replication.registry.ReplicationSystems;
import repscope.replication.rule.RuleExpression;
import repscope.util.Names;

/**
 * Translates one graph to the nearest Iris set-up. Iris chooses by class, so it plans class by
 * class.
 */
final class GraphTranslator {
  private final GraphDef graph;
  private final ClassTable classes;
  private final List<ActorDef> actors;
  private final Predicate<ActorDef> isOwned;
  private final Predicate<ActorDef> isRouted;
  private final Set<String> noEquivalent;

  /** What cannot be translated is added to {@code noEquivalent}, as sentences. */
  GraphTranslator(
      GraphDef graph,
      ClassTable classes,
      List<ActorDef> actors,
      Predicate<ActorDef> isOwned,
      Predicate<ActorDef> isRouted,
      Set<String> noEquivalent) {
    this.graph = graph;
    this.classes = classes.underGraph(graph.classSettings());
    this.actors = actors;
    this.isOwned = isOwned;
    this.isRouted = isRouted;
    this.noEquivalent = noEquivalent;
  }

  GraphDef translate() {
    if (graph.iris() != null) {
      return graph;
    }
    if (ReplicationSystems.noNodesNote(graph) != null) {
      noEquivalent.add(
          "The legacy driver sends an actor to its owner at any distance, and follows useOwnerRelevancy. Iris's default filters do neither.");
      return GraphDef.of(IrisDef.DEFAULT);
    }
    Map<String, List<ActorDef>> byClass =
        actors.stream().collect(Collectors.groupingBy(actor -> Names.key(actor.className())));
    List<ClassPlan> plans =
        classes.all().stream()
            .sorted(Comparator.comparingInt(type -> type.lineage().size()))
            .map(
                type ->
                    isIdle(type)
                        ? ClassPlan.byDefault(type)
                        : plan(type, byClass.getOrDefault(Names.key(type.name()), List.of())))
            .toList();
    Set<String> names = new HashSet<>();
    IrisDef iris =
        withEntries(plans)
            .with(
                "exclusions",
                groups(plans, ClassPlan::exclusion, plan -> isIdle(plan.type()), "Hide", names))
            .with(
                "inclusions",
                groups(plans, ClassPlan::inclusion, ClassPlan::ignoresInclusions, "Show", names));
    noEquivalent.addAll(
        LostFeatures.of(
            graph,
            classes.all().stream()
                .filter(type -> byClass.containsKey(Names.key(type.name())))
                .toList()));
    return GraphDef.of(iris)
        .with(
            "classes",
            graph.classes().stream()
                .map(GraphTranslator::withWhatIrisReads)
                .filter(each -> !each.settings().stated().isEmpty())
                .toList());
  }

  /**
   * Whether the scene says nothing about a class for which Iris has its own defaults: it has no
   * actors, and no route is meant for it. A route for everything else would send every controller
   * to every client.
   */
  private boolean isIdle(ActorClass type) {
    if (!(type.controller() || type.isA("Info"))
        || ClassTable.BUILT_IN.stream().noneMatch(def -> def.name().equals(type.name()))) {
      return false;
    }
    int route = graph.routeFor(type, true);
    String named = route < 0 ? null : graph.routes().get(route).className();
    return (named == null || Names.same(named, "Actor"))
        && actors.stream()
            .map(ActorDef::className)
            .distinct()
            .noneMatch(
                name -> {
                  ActorClass used = classes.find(name);
                  return used != null
                      && used.isA(type.name())
                      && (used.equals(type) || !type.name().equals("Info"));
                });
  }

  private ClassPlan plan(ActorClass type, List<ActorDef> members) {
    List<ActorDef> routed = members.stream().filter(isRouted).toList();
    if (routed.isEmpty() && !members.isEmpty()) {
      return new ClassPlan(type, Filter.NOT_ROUTED, null, null, null);
    }
    if (routed.size() < members.size()) {
      noEquivalent.add(
          "Only some actors of the class "
              + type.name()
              + " are dependents. Under Iris, they pass the class's filter too. Give them a class of their own.");
    }
    List<NodeDef> ifOwned = targets(type, true);
    List<NodeDef> ifNot = targets(type, false);
    long owned = routed.stream().filter(isOwned).count();
    boolean asOwned =
        ifNot.isEmpty()
            || owned > 0
            || (routed.isEmpty()
                && (type.onlyRelevantToOwner() || type.isA("Pawn") || type.isA("PlayerState")));
    if (!ifOwned.equals(ifNot)
        && owned < routed.size()
        && asOwned
        && (!ifNot.isEmpty()
            || !ifOwned.stream()
                .allMatch(node -> NodeTypes.of(node).has(NodeType.Trait.NEEDS_OWNER)))) {
      noEquivalent.add(
          "The graph routes the class "
              + type.name()
              + " by whether an actor has an owner. Iris chooses by class, so all of them are treated as owned.");
    }
    return ClassPlan.of(graph, asOwned ? ifOwned : ifNot, type);
  }

  private List<NodeDef> targets(ActorClass type, boolean owned) {
    int route = graph.routeFor(type, owned);
    return route < 0 ? List.of() : graph.targetsOf(graph.routes().get(route));
  }

  /** A class gets an entry only for what it would not inherit or have by default. */
  private static IrisDef withEntries(List<ClassPlan> parentsFirst) {
    IrisDef iris = IrisDef.DEFAULT;
    List<IrisDef.ClassEntry> entries = new ArrayList<>();
    for (ClassPlan plan : parentsFirst) {
      IrisDef.Prioritizer prioritizer =
          Objects.requireNonNullElse(
              plan.prioritizer(), IrisDef.DEFAULT.prioritizerOf(plan.type()));
      IrisDef.ClassEntry entry =
          new IrisDef.ClassEntry(
              plan.type().name(),
              iris.filterOf(plan.type()) == plan.filter() ? null : plan.filter(),
              iris.prioritizerOf(plan.type()) == prioritizer ? null : prioritizer);
      if (entry.filter() != null || entry.prioritizer() != null) {
        entries.add(entry);
        iris = iris.with("classes", List.copyOf(entries));
      }
    }
    return iris;
  }

  /**
   * One group for each condition, which tests for the classes that have it. It also takes the
   * classes that {@code mayJoin}, where that shortens the test.
   */
  private List<Group> groups(
      List<ClassPlan> plans,
      Function<ClassPlan, @Nullable Group> kind,
      Predicate<ClassPlan> mayJoin,
      String verb,
      Set<String> names) {
    Map<Group, List<ActorClass>> members = new LinkedHashMap<>();
    for (ClassPlan plan : plans) {
      Group group = kind.apply(plan);
      if (group != null) {
        members.computeIfAbsent(group, key -> new ArrayList<>()).add(plan.type());
      }
    }
    List<ActorClass> optional = plans.stream().filter(mayJoin).map(ClassPlan::type).toList();
    List<Group> groups = new ArrayList<>();
    members.forEach(
        (group, types) -> {
          String when = Conditions.all(Stream.of(classTest(types, optional), group.when()));
          if (groups.size() < IrisDef.MOST_GROUPS
              && RuleExpression.isValid(when, RuleExpression.Kind.CONDITION)) {
            String name =
                Names.unused(
                    StringUtils.left(verb + group.name(), FormatLimits.NAME_LENGTH - 4),
                    taken -> names.contains(Names.key(taken)));
            names.add(Names.key(name));
            groups.add(new Group(name, when));
          } else {
            noEquivalent.add(
                "The condition of "
                    + group.name()
                    + " would pass the limits on groups and expressions, so it was left out.");
          }
        });
    return List.copyOf(groups);
  }

  private String classTest(List<ActorClass> types, List<ActorClass> optional) {
    List<ActorClass> others =
        classes.all().stream()
            .filter(type -> !types.contains(type) && !optional.contains(type))
            .toList();
    if (others.isEmpty()) {
      return "";
    }
    List<ActorClass> heads =
        types.stream()
            .filter(head -> others.stream().noneMatch(type -> type.isA(head.name())))
            .toList();
    return Conditions.any(
        types.stream()
            .filter(
                type ->
                    heads.stream().noneMatch(head -> !head.equals(type) && type.isA(head.name())))
            .map(
                type ->
                    (heads.contains(type) ? "actor.isA(%s)" : "actor.class == %s")
                        .formatted(Conditions.quoted(type.name()))));
  }

  private static GraphClassDef withWhatIrisReads(GraphClassDef def) {
    return new GraphClassDef(
        def.name(),
        ClassSettings.NONE
            .with(ClassSettings.CULL_DISTANCE, def.settings().get(ClassSettings.CULL_DISTANCE))
            .with(ClassSettings.UPDATE_HZ, def.settings().get(ClassSettings.UPDATE_HZ)));
  }
}
