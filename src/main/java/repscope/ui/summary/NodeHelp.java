package repscope.ui.summary;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.NodeDescription;
import repscope.frame.connection.ConnectionView;
import repscope.model.graph.NodeDef;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;

/** What a tooltip says about a node or a list: what it is, and its name in Unreal. */
public final class NodeHelp {

  public static final String CELL =
      help(
          "A square of the grid. It lists every actor whose cull distance reaches into it.",
          "UReplicationGraphNode_GridCell");

  private NodeHelp() {}

  /**
   * The help of each node of the frame's graph, and of the nodes that no graph declares, by name.
   */
  public static Map<String, String> ofNodes(Frame frame) {
    Map<String, String> all = new HashMap<>();
    all.put(
        ConnectionView.TEAR_OFF_NODE,
        help(
            "Returns a torn-off actor until its last send.",
            "UReplicationGraphNode_TearOff_ForConnection"));
    all.put(
        "Pending",
        "Actors that wait for an owning connection, by node. In Unreal, game code keeps such a list.");
    Map<String, String> own = frame.replication().explainer().helpOnParts();
    all.putAll(own);
    if (own.isEmpty() && frame.has(FrameData.GRAPH_DEF) && frame.graphDef().nodes().isEmpty()) {
      String legacy =
          help(
              "There is no graph. Every actor is tested against every connection.",
              "UNetDriver::ServerReplicateActors");
      frame.replication().gatherers().forEach(node -> all.put(node.name(), legacy));
      frame.replication().describe().stream()
          .filter(node -> node.kind() == NodeDescription.Kind.NODE)
          .forEach(node -> all.put(node.name(), legacy));
    }
    for (NodeDef node : frame.graphDef().allNodes()) {
      NodeType type = NodeTypes.of(node);
      String unreal =
          type.unrealClass().isEmpty()
              ? "a game's own subclass of UReplicationGraphNode"
              : type.unrealClass();
      all.put(
          node.name(),
          help(
              "A node of type " + type.name() + ". " + type.help() + expressions(type, node),
              unreal));
    }
    return all;
  }

  /**
   * The help of a list, or of a part of a cell. It is empty for a name that only a game's log uses.
   */
  public static String ofList(String name) {
    return switch (name.replaceFirst(" \\d+$", "")) {
      case "World" ->
          help(
              "Every actor that this node or part holds, before anything is hidden.",
              "an FActorRepListRefView, which LogNode prints as World");
      case "Rep" ->
          help(
              "The actors with no hiding tag. Every connection gathers these, and also the hidden actors that are revealed to it.",
              "a second FActorRepListRefView in the game's own node");
      case "In children" ->
          help(
              "The actors of this node's children, which it filters too.",
              "the lists of the nodes in AllChildNodes");
      case "Tracking" ->
          help(
              "The moving actors, whose cells the grid updates in every tick.",
              "DynamicSpatializedActors");
      case "Static" ->
          help(
              "The cell's actors whose location was read only once.",
              "the actor list of UReplicationGraphNode_GridCell");
      case "Dynamic" ->
          help(
              "The cell's moving actors, in buckets that take turns.",
              "UReplicationGraphNode_ActorListFrequencyBuckets");
      case "World Bucket" ->
          help(
              "One share of the cell's moving actors. One bucket is returned in each tick.",
              "a list of UReplicationGraphNode_ActorListFrequencyBuckets");
      case "Dormant" ->
          help(
              "The cell's dormant actors. Each is returned until it is dormant on the connection.",
              "UReplicationGraphNode_DormancyNode");
      case "Streaming levels" ->
          help(
              "Actors of streaming levels, which are returned only to a client that has loaded the level.",
              "FStreamingLevelActorListCollection");
      case "Too wide for cells" ->
          "Actors that reach too many cells to be listed in each. Unreal has no such list.";
      default -> "";
    };
  }

  private static String help(String meaning, String unreal) {
    return meaning + "\nIn Unreal: " + unreal;
  }

  /** A line for each expression, which says more about such a node than its type does. */
  private static String expressions(NodeType type, NodeDef node) {
    return type.settings().stream()
        .filter(setting -> node.get(setting) instanceof String text && !text.isBlank())
        .map(setting -> "\n" + setting.name() + ": " + node.get(setting))
        .collect(Collectors.joining());
  }
}
