package repscope.frame;

import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ConnectionView;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.value.Vec;
import repscope.model.world.Actor;

/** The replication system's state in a frame. */
public interface ReplicationView {
  /**
   * Where an actor was routed.
   *
   * @param route the route's index, or one of the constants
   * @param nodes the names of the nodes that hold it
   */
  record Routing(int route, List<String> nodes) {
    /** The {@code route} of an actor that took its {@link Actor#ownRoute}. */
    public static final int OWN_ROUTE = -4;

    /** The {@code route} of every actor in a frame without {@link FrameData#GRAPH_DEF}. */
    public static final int NOT_IN_LOG = -5;

    public static final Routing NOT_ROUTED = new Routing(-1, List.of());

    /** The actor is sent with the actor that it depends on. */
    public static final Routing WITH_PARENT = new Routing(-2, List.of());

    /** The actor is in no node, because it is initially dormant or torn off. */
    public static final Routing NOT_REPLICATING = new Routing(-3, List.of());
  }

  /** One grid node. */
  interface Grid {
    GridGeometry geometry();

    /** The cells that the actor is in, or null if it is in none. */
    GridGeometry.@Nullable Block blockOf(Actor actor);

    /** How many cells hold an actor. */
    int cellCount();

    /** How many times an actor has entered or left one of its cells. */
    default long cellMoves() {
      return 0;
    }

    /** Whether a rebuild has moved its bias. */
    boolean wasRebuilt();
  }

  GraphDef def();

  /** The top-level nodes that return gathered lists. A system without a graph lists itself. */
  List<NodeDef> gatherers();

  /**
   * The global nodes, the pending list, and then each connection with its nodes. The result is
   * immutable. Its cost depends on the number of cells, not of actors.
   */
  List<NodeDescription> describe();

  /**
   * Gives, with the name of the node that holds it, each actor that a top-level node may return to
   * the connection in some tick, as things stand. It may leave out those that were returned in this
   * tick. {@link Frame#decision} says what became of each.
   */
  default void forEachHeld(
      ConnectionView connection, String topNode, ObjIntConsumer<String> nodeAndActor) {}

  Routing routing(Actor actor);

  /** The grid nodes, at any depth. */
  default List<Grid> grids() {
    return List.of();
  }

  /**
   * The location that the system uses: the old one for a static actor that moved, and the origin if
   * none was recorded.
   */
  Vec recordedLocation(Actor actor);

  /** Whether anything has recorded the actor's location. */
  boolean hasRecordedLocation(Actor actor);

  /**
   * A client with a copy but no channel is told of the actor's destruction only within this
   * distance, in X and Y. 0 means no limit.
   */
  double destructionDistance(Actor actor);

  /** Whether the system treats the actor as static, and does not read its location again. */
  boolean isStatic(Actor actor);

  /** Whether the actor is still sent on the connection, although it is no longer relevant. */
  boolean isLingering(ConnectionView connection, Actor actor);

  /** How many ticks a channel stays open after its actor was a candidate. */
  int channelLifetime(ActorClass type);

  /**
   * The ids of the actors that were tested against every connection in this tick. A graph tests
   * none.
   */
  default int[] checked() {
    return new int[0];
  }

  /** The largest number of buckets that take turns in any node; 1 if no node has buckets. */
  default int mostBuckets() {
    return 1;
  }

  /** The lengths, in ticks, of the cycles in which the sizes of the gathered lists repeat. */
  List<Integer> gatherCycles();

  Explainer explainer();

  /** How many times an actor has entered or left a cell, since this system started. */
  default long cellMoves() {
    return grids().stream().mapToLong(Grid::cellMoves).sum();
  }

  /**
   * An actor's wait for priority on one connection.
   *
   * @param value it may be sent once this reaches 1
   * @param priority what was added in this tick
   * @param sent whether it was sent in this tick, with this value
   */
  record Accumulator(int actor, double value, double priority, boolean sent) {}

  /** The accumulators that gained something in this tick. Only Iris has any. */
  default List<Accumulator> accumulators(ConnectionView connection) {
    return List.of();
  }

  /**
   * The state from which the actor's packets are written, which may be older than the actor's own.
   */
  default Actor sendableState(Actor actor) {
    return actor;
  }
}
