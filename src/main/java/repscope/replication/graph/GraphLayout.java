package repscope.replication.graph;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.util.CommandException;

/**
 * A graph's tree and routes as indexes into its flat list of nodes. Immutable, so copies share it.
 */
final class GraphLayout {
  final List<NodeDef> nodes;
  final int[] roots;
  final int[] parents;
  final int[][] children;

  GraphLayout(GraphDef def) {
    nodes = def.allNodes();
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
                IntStream.range(0, nodes.size())
                    .filter(i -> nodes.get(i).name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new CommandException("the graph has no node " + name)))
        .distinct()
        .toArray();
  }
}
