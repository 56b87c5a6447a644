package repscope.unreal.changes;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Translates the differences between the routes of two graphs. */
record RouteChanges(GameSetup before, GameSetup after, ChangeList out) {
  void run() {
    List<RouteDef> old = before.graph.routes();
    List<RouteDef> now = after.graph.routes();
    if (old.equals(now)) {
      return;
    }
    List<RouteDef> added = now.stream().filter(route -> !old.contains(route)).toList();
    List<RouteDef> removed = old.stream().filter(route -> !now.contains(route)).toList();
    String words =
        Stream.concat(
                added.stream().map(route -> "add " + describe(route, after.graph)),
                removed.stream().map(route -> "remove " + describe(route, before.graph)))
            .collect(Collectors.joining("; "));
    ChangeBuilder change = out.add("Routes: " + (words.isEmpty() ? "another order" : words));
    int index = added.size() == 1 ? now.indexOf(added.get(0)) : -1;
    boolean inserted = index >= 0 && without(now, index).equals(old);
    boolean replaced =
        index >= 0 && old.size() == now.size() && without(now, index).equals(without(old, index));
    for (boolean adding : new boolean[] {true, false}) {
      String function = adding ? "RouteAddNetworkActorToNodes" : "RouteRemoveNetworkActorToNodes";
      if (inserted || replaced) {
        String place =
            replaced
                ? "in place of the route for " + matched(old.get(index))
                : index < old.size()
                    ? "just before the route for " + matched(old.get(index))
                    : "after the other routes";
        change.cpp("// In %s, %s:", function, place);
        route(change, now.get(index), adding);
      } else {
        change.cpp("// The body of %s:", function);
        now.forEach(route -> route(change, route, adding));
      }
    }
    Stream.concat(added.stream(), removed.stream())
        .map(RouteDef::className)
        .filter(Objects::nonNull)
        .map(after.classes::find)
        .filter(Objects::nonNull)
        .distinct()
        .forEach(type -> lyra(change, type));
  }

  private static List<RouteDef> without(List<RouteDef> routes, int index) {
    List<RouteDef> rest = new ArrayList<>(routes);
    rest.remove(index);
    return rest;
  }

  private static String describe(RouteDef route, GraphDef graph) {
    boolean toGrid = graph.targetsOf(route).stream().anyMatch(NodeChanges.grids(graph)::contains);
    String who =
        Names.joinPresent(
            " ",
            route.flag() == null ? "" : EnumCodes.of(route.flag()),
            Objects.requireNonNullElse(route.className(), "actors"));
    return who
        + " to "
        + (route.to().isEmpty() ? "no node" : String.join(" and ", route.to()))
        + (route.as() == RouteDef.Mode.DYNAMIC && !toGrid ? "" : " as " + EnumCodes.of(route.as()));
  }

  /** What a route matches, for a comment. */
  private static String matched(RouteDef route) {
    String words =
        Names.joinPresent(
            " ",
            route.flag() == null ? "" : EnumCodes.of(route.flag()),
            route.className() == null ? "" : CppText.quoted(route.className()));
    return (words.isEmpty() ? "all other" : words) + " actors";
  }

  private void route(ChangeBuilder change, RouteDef route, boolean adding) {
    String byClass =
        route.className() == null
            ? ""
            : "ActorInfo.Class->IsChildOf("
                + UnrealClasses.object(after.classOf(route.className()).name())
                + ")";
    String byFlag =
        route.flag() == null
            ? ""
            : "ActorInfo.Actor->"
                + switch (route.flag()) {
                  case ALWAYS_RELEVANT -> "bAlwaysRelevant";
                  case ONLY_RELEVANT_TO_OWNER -> "bOnlyRelevantToOwner";
                  case USE_OWNER_RELEVANCY -> "bNetUseOwnerRelevancy";
                  case OWNED -> "GetOwner() != nullptr";
                };
    String test = Names.joinPresent(" && ", byClass, byFlag);
    change.cpp("%s{", test.isEmpty() ? "" : "if (" + test + ")\n");
    calls(change, after.graph, route, adding);
    change.cpp("    return;\n}");
  }

  /** Moves one actor from the nodes that hold it to others. */
  static void reroute(ChangeBuilder change, GameSetup setup, Command.Reroute command) {
    RouteDef old = setup.ownRoute(command.actor());
    RouteDef route = command.route();
    setup.putOwnRoute(command.actor(), route);
    if (setup.system() != UnrealSystem.GRAPH) {
      change.ignoredBy(setup.system());
      return;
    }
    String actor = change.actor(command.actor());
    change.cpp(
        "// In a function of your graph:\n{\n    const FNewReplicatedActorInfo ActorInfo(%s);\n    FGlobalActorReplicationInfo& GlobalInfo = GlobalActorReplicationInfoMap.Get(%s);",
        actor, actor);
    if (old == null || setup.graph.missingNode(old) != null) {
      change.cpp("    RouteRemoveNetworkActorToNodes(ActorInfo);");
    } else {
      calls(change, setup.graph, old, false);
    }
    if (route == null) {
      change.cpp("    RouteAddNetworkActorToNodes(ActorInfo, GlobalInfo);");
    } else {
      calls(change, setup.graph, route, true);
      change.cpp(
          "    // Remember this, so that RouteRemoveNetworkActorToNodes later looks in the right nodes.");
    }
    change.cpp("}");
  }

  private static void calls(ChangeBuilder change, GraphDef graph, RouteDef route, boolean adding) {
    graph
        .targetsOf(route)
        .forEach(
            node -> change.cpp("%s", CppText.indented(call(change, node, route.as(), adding))));
  }

  /** The statement that gives {@code ActorInfo} to a node, or takes it away. */
  private static String call(
      ChangeBuilder change, NodeDef node, RouteDef.Mode mode, boolean adding) {
    String variable = change.node(node.name());
    NodeType type = NodeTypes.of(node);
    if (type.has(NodeType.Trait.SPATIAL)) {
      return variable
          + (adding ? "->AddActor_" : "->RemoveActor_")
          + word(mode)
          + (adding ? "(ActorInfo, GlobalInfo);" : "(ActorInfo);");
    }
    String call =
        (adding ? "->NotifyAddNetworkActor" : "->NotifyRemoveNetworkActor") + "(ActorInfo);";
    if (!type.has(NodeType.Trait.RETURNS_OWN_PAWN)) {
      return variable + call;
    }
    return "// YOUR GAME: NodeOfOwner finds the instance of this node on the actor's owning connection.\n"
        + (adding
            ? "// If the actor has no connection yet, keep it in a list and try again in each frame.\n"
            : "")
        + "if (UReplicationGraphNode* "
        + variable
        + " = NodeOfOwner(ActorInfo.Actor)) { "
        + variable
        + call
        + " }";
  }

  private static String word(RouteDef.Mode mode) {
    return StringUtils.capitalize(EnumCodes.of(mode));
  }

  /** Adds Lyra's line for the class, if one of Lyra's mappings does what its route does. */
  private void lyra(ChangeBuilder change, ActorClass type) {
    int index = after.graph.routeFor(type, false);
    String path = UnrealClasses.path(type.name());
    String mapping = index < 0 ? "NotRouted" : mapping(after.graph.routes().get(index));
    if (path != null && mapping != null && index == after.graph.routeFor(type, true)) {
      change.ini(
          GraphChanges.LYRA_GAME_INI
              + ", in place of the C++."
              + (UnrealClasses.isEngines(type.name()) ? "" : " Put in the class's real path."),
          GraphChanges.LYRA_SETTINGS,
          "+ClassSettings=(ActorClass=\""
              + path
              + "\",bAddClassRepInfoToMap=True,ClassNodeMapping="
              + mapping
              + ")");
    }
  }

  private @Nullable String mapping(RouteDef route) {
    List<NodeDef> targets = after.graph.targetsOf(route);
    if (targets.isEmpty()) {
      return "NotRouted";
    }
    NodeDef node = targets.get(0);
    NodeType type = NodeTypes.of(node);
    // Lyra has one grid and one list, and neither is below another node.
    if (targets.size() > 1 || !after.graph.nodes().contains(node)) {
      return null;
    }
    if (type.has(NodeType.Trait.SPATIAL)) {
      return NodeChanges.grids(after.graph).size() == 1 ? "Spatialize_" + word(route.as()) : null;
    }
    return type.has(NodeType.Trait.RETURNS_TO_ALL) ? "RelevantAllConnections" : null;
  }
}
