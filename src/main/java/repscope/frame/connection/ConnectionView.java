package repscope.frame.connection;

import java.util.List;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Reason;
import repscope.model.value.Vec;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;

/** What happened on one connection in a frame. Actors are given by id. */
public interface ConnectionView {
  Player player();

  default String name() {
    return player().name();
  }

  /** Where it viewed from. */
  Vec viewpoint();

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
}
