package repscope.replication.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import repscope.model.classes.ActorClass;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.util.Names;

/** What a node type's lint checks can read, and where they report. */
public record GraphLint(SceneDryRun scene, LintReport report, NodeCatalog catalog) {
  public GraphDef graph() {
    return scene.scene.graph();
  }

  /** The graph's nodes of this type, at any depth. */
  public List<NodeDef> nodes(NodeType type) {
    return graph().allNodes().stream().filter(type::is).toList();
  }

  /** Whether the actor is routed to a node with the trait. */
  public boolean isIn(LintActor actor, NodeType.Trait trait) {
    return actor.nodes.stream().anyMatch(node -> catalog.has(node, trait));
  }

  public boolean needsOwner(NodeDef node) {
    return catalog.has(node, NodeType.Trait.NEEDS_OWNER);
  }

  /** The command that changes one setting of a node. */
  public <T> Command set(NodeDef node, Setting<T> setting, T value) {
    return new Command.SetGraph(
        graph()
            .mapNodes(each -> each.name().equals(node.name()) ? each.with(setting, value) : each));
  }

  /** The commands that route the actor's class to these nodes, ahead of the route that it takes. */
  public List<Command> route(LintActor member, List<NodeDef> to, RouteDef.Mode mode) {
    return route(
        member,
        new RouteDef(member.type().name(), null, to.stream().map(NodeDef::name).toList(), mode),
        to);
  }

  /** An actor that has a route of its own ignores the graph's, so it is rerouted instead. */
  List<Command> route(LintActor member, RouteDef route, List<NodeDef> to) {
    RouteDef own = member.actor.ownRoute();
    if (own == null || graph().missingNode(own) != null) {
      return List.of(route(member.route, route, to));
    }
    Command reroute = new Command.Reroute(member.name(), route.to(), route.as());
    return graph().missingNode(route) == null
        ? List.of(reroute)
        : List.of(new Command.SetGraph(withNodes(to)), reroute);
  }

  private GraphDef withNodes(List<NodeDef> nodes) {
    List<NodeDef> known = graph().allNodes();
    return graph()
        .with(
            "nodes",
            Stream.concat(
                    graph().nodes().stream(), nodes.stream().filter(node -> !known.contains(node)))
                .toList());
  }

  /** The same for a node with this trait. It adds one if the graph has none. */
  public List<Command> route(LintActor member, NodeType.Trait trait) {
    return route(member, List.of(nodeWith(trait)), RouteDef.Mode.DYNAMIC);
  }

  /** The command that inserts a route before the one with this index, or last for -1. */
  private Command route(int index, RouteDef route, List<NodeDef> to) {
    List<RouteDef> routes = new ArrayList<>(graph().routes());
    RouteDef old = index < 0 ? null : routes.get(index);
    if (old != null
        && old.flag() == route.flag()
        && Names.same(old.className(), route.className())) {
      routes.set(index, route);
    } else {
      routes.add(index < 0 ? routes.size() : index, route);
    }
    return new Command.SetGraph(withNodes(to).with("routes", List.copyOf(routes)));
  }

  /** The first node with this trait, or a new one. */
  NodeDef nodeWith(NodeType.Trait trait) {
    List<NodeDef> known = graph().allNodes();
    return known.stream()
        .filter(node -> catalog.has(node, trait))
        .findFirst()
        .orElseGet(
            () -> {
              String type =
                  catalog.types().stream()
                      .filter(each -> each.has(trait))
                      .findFirst()
                      .orElseThrow()
                      .name();
              String name =
                  Names.unused(
                      StringUtils.capitalize(type),
                      taken -> known.stream().anyMatch(node -> Names.same(node.name(), taken)));
              return new NodeDef(name, type, Map.of(), List.of(), scene.scene.version());
            });
  }

  /** The command that routes an owned class to its owner's connection alone. */
  public Command routeToOwner(String className) {
    ActorClass type = Objects.requireNonNull(scene.world.classes().find(className));
    NodeDef node = nodeWith(NodeType.Trait.RETURNS_OWN_PAWN);
    return route(
        graph().routeFor(type, true),
        new RouteDef(type.name(), null, List.of(node.name()), RouteDef.Mode.DYNAMIC),
        List.of(node));
  }
}
