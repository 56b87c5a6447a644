package repscope.replication.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.model.world.Player;

/** Builds the tree of descriptions from what each node says about itself. */
record GraphDescriber(GraphLayout layout, List<GraphNode> nodes, NodeContext context) {
  List<NodeDescription> describe() {
    List<NodeDescription> all = new ArrayList<>();
    for (int root : layout.roots) {
      if (!nodes.get(root).perConnection()) {
        all.add(describe(root, null, NodeDescription.Kind.NODE));
      }
    }
    describePending(all);
    for (Player player : context.world().players().connected()) {
      List<NodeDescription> own =
          IntStream.range(0, nodes.size())
              .filter(this::startsInstance)
              .mapToObj(node -> describe(node, player, NodeDescription.Kind.NODE))
              .toList();
      all.add(NodeDescription.group(player.name(), NodeDescription.Kind.CONNECTION, own));
    }
    return List.copyOf(all);
  }

  private NodeDescription describe(int node, @Nullable Player player, NodeDescription.Kind kind) {
    NodeDescription own = nodes.get(node).describe(player, context);
    List<NodeDescription> children = new ArrayList<>(own.children());
    for (int child : layout.children[node]) {
      if (player != null || !nodes.get(child).perConnection()) {
        children.add(describe(child, player, NodeDescription.Kind.CHILD));
      }
    }
    return new NodeDescription(
        own.name(), kind, own.tracking(), own.lists(), own.notes(), List.copyOf(children));
  }

  /** Adds the actors that wait for an owner, by node, and the teams that wait for a client. */
  private void describePending(List<NodeDescription> all) {
    List<NodeDescription.Listing> lists = new ArrayList<>();
    for (int node = 0; node < nodes.size(); node++) {
      lists.addAll(context.listing(layout.nodes.get(node).name(), nodes.get(node).pending()));
    }
    List<String> teams =
        context.world().players().all().stream()
            .filter(player -> !player.connected() && player.team() != null)
            .map(player -> "Team " + player.team() + " waits for " + player.name() + " to connect")
            .toList();
    if (!lists.isEmpty() || !teams.isEmpty()) {
      all.add(
          new NodeDescription(
              "Pending", NodeDescription.Kind.NODE, null, List.copyOf(lists), teams, List.of()));
    }
  }

  /** Whether the node is per connection and has no such node above it. */
  private boolean startsInstance(int node) {
    for (int at = layout.parents[node]; at >= 0; at = layout.parents[at]) {
      if (nodes.get(at).perConnection()) {
        return false;
      }
    }
    return nodes.get(node).perConnection();
  }
}
