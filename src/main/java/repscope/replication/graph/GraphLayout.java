package repscope.replication.graph;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteIndex;
import repscope.util.CommandException;
import repscope.util.Names;

/**
 * A graph's tree and routes as indexes into its flat list of nodes. Immutable, so copies share it.
 */
final class GraphLayout {
  final List<NodeDef> nodes;
  final int[] roots;
  final int[] parents;
  final int[][] children;
  final RouteIndex routes;
  private final Map<String, Integer> byName = new HashMap<>();

  GraphLayout(GraphDef def) {
    nodes = def.allNodes();
    routes = new RouteIndex(def.routes());
    for (int node = 0; node < nodes.size(); node++) {
      byName.putIfAbsent(Names.key(nodes.get(node).name()), node);
    }
    roots = indexes(def.nodes().stream().map(NodeDef::name).toList());
    children =
        nodes.stream()
            .map(node -> indexes(node.children().stream().map(NodeDef::name).toList()))
            .toArray(int[][]::new);

    parents = new int[nodes.size()];
    Arrays.fill(parents, -1);
    for (int node = 0; node < parents.length; node++) {
      for (int child : children[node]) {
        parents[child] = node;
      }
    }
  }

  int[] indexes(List<String> names) {
    return names.stream()
        .mapToInt(
            name ->
                Optional.ofNullable(byName.get(Names.key(name)))
                    .orElseThrow(() -> new CommandException("the graph has no node " + name)))
        .distinct()
        .toArray();
  }
}
