package repscope.ui.editor.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassTable;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Scene;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;
import repscope.util.EnumCodes;

/** Which classes each route catches, by the same matching that the engine uses. */
final class RouteMatches {
  private RouteMatches() {}

  /**
   * For each route, its classes as text, the scene's own first. One that goes elsewhere with or
   * without an owner says so.
   */
  static List<String> of(Scene scene) {
    GraphDef graph = scene.graph();
    List<StringJoiner> caught = graph.routes().stream().map(r -> new StringJoiner(", ")).toList();
    Set<String> builtIn =
        ClassTable.BUILT_IN.stream().map(ClassDef::name).collect(Collectors.toSet());
    List<ActorClass> types = new ArrayList<>(scene.classTable().all());
    types.sort(Comparator.comparing(type -> builtIn.contains(type.name())));
    for (ActorClass type : types) {
      int owned = graph.routeFor(type, true);
      int free = graph.routeFor(type, false);
      if (owned >= 0) {
        caught.get(owned).add(type.name() + (owned == free ? "" : " (owned)"));
      }
      if (free >= 0 && free != owned) {
        caught.get(free).add(type.name() + " (unowned)");
      }
    }
    return caught.stream().map(StringJoiner::toString).toList();
  }

  /**
   * For each route, " as static" or the like, or nothing if no node of it has a use for the mode.
   */
  static List<String> modes(GraphDef graph) {
    return graph.routes().stream()
        .map(
            route ->
                graph.targetsOf(route).stream()
                        .anyMatch(node -> NodeTypes.of(node).has(NodeType.Trait.SPATIAL))
                    ? " as " + EnumCodes.of(route.as())
                    : "")
        .toList();
  }
}
