package repscope.frame.connection;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.FrameData;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.FastPathResult;
import repscope.frame.decision.Reason;
import repscope.model.value.Vec;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.Viewpoint;

/** What happened on one connection in a frame. Actors are given by id. */
public interface ConnectionView {
  /**
   * The name of the node that gathers torn-off actors. Every connection has one, and no graph
   * declares it.
   */
  String TEAR_OFF_NODE = "TearOff";

  Player player();

  default String name() {
    return player().name();
  }

  /** Each of its viewers, as it was in this tick. There is at least one. */
  List<Viewpoint> viewpoints();

  /** Where its first viewer was. */
  default Vec viewpoint() {
    return viewpoints().get(0).at();
  }

  /** The viewer that was nearest to the point. */
  default Viewpoint nearestViewer(Vec point) {
    return Collections.min(
        viewpoints(), Comparator.comparingDouble(viewer -> viewer.at().distance(point)));
  }

  int joinedAt();

  LinkDef link();

  /** What the client decoded. */
  ClientView client();

  /** The lists that were gathered for it, in order. None is empty. */
  List<? extends GatheredListView> gathered();

  /** What happened to an entry of a gathered list, in the filter or after it. */
  Reason outcome(GatheredListView list, int index);

  /** In rank order. */
  List<Candidate> candidates();

  /** The actors that were sent, in order, including those with no changes. */
  int[] sent();

  int sentCount();

  /** The actors whose position was sent by the fast path, in order. */
  int[] fastSent();

  /**
   * The lists that were returned only for the fast path. The filter does not read them, so they
   * have no filter results.
   */
  List<? extends GatheredListView> fastPathLists();

  /** What the fast path did with each actor that was returned for it, by id. */
  Map<Integer, FastPathResult> fastPathResults();

  /** The destroyed actors that the server has not yet told the client of. */
  int[] ghosts();

  int starvedCount();

  /** The actors whose channel closed: for relevancy, dormancy or destruction. */
  int[] closed();

  /** The bytes that the server sent, including lost ones. */
  int bytes();

  int openChannels();

  ChannelState channelState(int actor);

  /** Whether the actor is dormant on this connection. */
  boolean isDormant(int actor);

  /** Whether the actor was ever sent on this connection. */
  boolean wasSent(int actor);

  /** The latest packets, oldest first. */
  List<SentPacket> packets();

  /** The packets that were sent in this tick. */
  List<SentPacket> newPackets();

  /**
   * The packets that arrive in this tick or later, or would have arrived, in the order of sending.
   */
  List<PacketFlight> flights(int tick);

  /** Whether the living actor was torn off, and its last send has gone out on this connection. */
  boolean hadLastSend(int actor);

  /**
   * Whether the frame has this kind of data for this connection. A log may cover only one of them.
   */
  default boolean has(FrameData data) {
    return true;
  }

  /** Whether the source says where its viewers are. */
  default boolean hasViewpoint() {
    return true;
  }

  /**
   * Whether the client counts as having gained the actor and not lost it, or null if the source
   * cannot tell. A source without {@link FrameData#COPIES} shows a loss when the server stops
   * sending.
   */
  default @Nullable Boolean holds(int actor) {
    return client().replica(actor) != null;
  }

  /**
   * Pairs of an actor id and the bytes of one of its sends or RPCs. Headers and repeats of lost
   * packets are left out.
   */
  default int[] bytesByActor() {
    return new int[0];
  }

  default int candidateCount() {
    return candidates().size();
  }
}
