package repscope.ui.summary;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.NodeDescription;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;

/** The tear-off node, which every connection has and no graph declares. */
public final class TearOffLists {
  private TearOffLists() {}

  /**
   * The graph's description, with the tear-off node under each connection for which it returned
   * actors.
   */
  public static List<NodeDescription> describeWithGraph(Frame frame) {
    return frame.replication().describe().stream().map(node -> withTearOff(frame, node)).toList();
  }

  private static NodeDescription withTearOff(Frame frame, NodeDescription node) {
    ConnectionView connection =
        node.kind() == NodeDescription.Kind.CONNECTION ? frame.connection(node.name()) : null;
    if (connection == null
        || !frame.has(FrameData.GRAPH_DEF)
        || frame.graphDef().nodes().stream()
            .anyMatch(own -> own.name().equals(ConnectionView.TEAR_OFF_NODE))) {
      return node;
    }
    List<NodeDescription> children = new ArrayList<>(node.children());
    for (GatheredListView list : connection.gathered()) {
      if (list.topNode().equals(ConnectionView.TEAR_OFF_NODE)) {
        List<String> actors =
            IntStream.range(0, list.size())
                .mapToObj(i -> frame.world().actor(list.id(i)).name())
                .toList();
        children.add(NodeDescription.of(list.node(), NodeDescription.listing(list.name(), actors)));
      }
    }
    return NodeDescription.group(node.name(), node.kind(), List.copyOf(children));
  }
}
