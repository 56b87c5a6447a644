package repscope.frame;

/** A kind of data that a frame may lack. A simulation has every kind, and a log only some. */
public enum FrameData {
  /** The tree of nodes, with their lists. */
  TREE,
  /** The graph's definition: node types, routes and grids. */
  GRAPH_DEF,
  /** Each node's own decision, and the replication system's explanations. */
  DECISIONS,
  /** The actors that were gathered for a connection. */
  GATHERED,
  /** The gathered actors are complete, so one that is not among them was not gathered. */
  ALL_GATHERED,
  /** The actors that passed the filter, with their scores. */
  SCORES,
  /** Which actors were sent. */
  SENT,
  /** Which actors were sent by the fast path. */
  FAST_PATH,
  /**
   * The copies that a client holds. Without this, presence is the server's view of the channels.
   */
  COPIES,
  /** Where a client's copies are. */
  COPY_PLACES,
  TAGS,
  TEAMS,
  PROPERTIES,
  /** The names of the abilities that run. */
  ABILITY_NAMES,
  /** Abilities' definitions, instances and attempts. */
  ABILITIES,
  /** The RPCs that ran on a client. */
  RECEIVED_RPCS,
  /** What became of each RPC call. */
  RPCS,
  /** The bytes that were sent, and the number of open channels. */
  TRAFFIC,
  /** Packets and link settings. */
  PACKETS,
  COST,
  PROBLEMS
}
