package repscope.replication;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Candidate;
import repscope.frame.Reason;
import repscope.frame.RpcEvent;
import repscope.frame.SentPacket;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.net.client.ClientUplink;
import repscope.net.client.ClientWorld;
import repscope.net.link.NetLink;
import repscope.net.wire.ServerRpc;
import repscope.replication.channel.ActorChannel;
import repscope.replication.channel.ActorSender;
import repscope.replication.channel.CandidateFilter;
import repscope.replication.channel.ChannelCloser;
import repscope.replication.channel.ChannelTable;
import repscope.replication.channel.PacketWriter;
import repscope.replication.channel.PrioritizedActorList;
import repscope.replication.graph.ReplicationGraph;

/**
 * The server's side of one client, with the link and the client at its far end. Its public methods
 * tell what happened in the latest tick. They only read.
 */
public final class NetConnection {
  final ChannelTable channels;
  final NetLink link;
  final PacketWriter outbox;
  final ActorSender sender;
  final ChannelCloser closer;
  final NetViewer viewer;
  final CandidateFilter filter;

  /** RPCs that wait for a closing channel. */
  final List<RpcEvent> waitingRpcs = new ArrayList<>();

  /** The server RPCs that arrived in this tick. */
  final List<ServerRpc> calls = new ArrayList<>();

  /** The unreliable server RPCs that the link dropped in this tick. */
  final List<ServerRpc> lostCalls = new ArrayList<>();

  private final World world;
  private final ClientWorld client;
  private final int joinedAt;
  private final GatheredLists gathered = new GatheredLists();
  private final PrioritizedActorList ranking;

  NetConnection(World world, Player player, NetLink link) {
    this(
        world,
        player,
        link,
        new ChannelTable(),
        new PacketWriter(link, world.tick()),
        new ClientWorld(),
        world.tick());
  }

  private NetConnection(
      World world,
      Player player,
      NetLink link,
      ChannelTable channels,
      PacketWriter outbox,
      ClientWorld client,
      int joinedAt) {
    this.world = world;
    this.link = link;
    this.channels = channels;
    this.outbox = outbox;
    this.client = client;
    this.joinedAt = joinedAt;
    viewer = new NetViewer(player, channels.dormant, channels.everSent);
    viewer.look(world);
    filter = new CandidateFilter(world, viewer, channels);
    sender = new ActorSender(world, player, channels, filter, outbox);
    closer = new ChannelCloser(world, viewer, channels, filter, outbox);
    ranking = new PrioritizedActorList(world, viewer, channels);
  }

  NetConnection copy(World other) {
    NetLink linkCopy = new NetLink(link);
    NetConnection copy =
        new NetConnection(
            other,
            other.players().get(player().index()),
            linkCopy,
            new ChannelTable(channels),
            new PacketWriter(outbox, linkCopy),
            new ClientWorld(client),
            joinedAt);
    copy.waitingRpcs.addAll(waitingRpcs);
    return copy;
  }

  public Player player() {
    return viewer.player();
  }

  public String name() {
    return player().name();
  }

  public NetViewer viewer() {
    return viewer;
  }

  public int joinedAt() {
    return joinedAt;
  }

  /** The client, which knows only what it decoded. */
  public ClientWorld client() {
    return client;
  }

  public LinkDef link() {
    return link.def;
  }

  /**
   * The lists that the nodes returned; under the legacy driver, one list of the relevant actors.
   */
  public GatheredLists gathered() {
    return gathered;
  }

  /** What became of an entry of a gathered list. */
  public Reason fate(GatheredList list, int index) {
    Reason verdict = list.verdict(index);
    return verdict == Reason.SENT
        ? requireNonNull(channels.find(list.id(index))).outcome()
        : verdict;
  }

  /** The candidates, in rank order. */
  public List<Candidate> candidates() {
    return IntStream.range(0, ranking.size()).mapToObj(ranking::candidate).toList();
  }

  /** The ids of the actors sent, in order, unchanged ones too. */
  public int[] sent() {
    return sender.sent.toIntArray();
  }

  /** The ids of the actors whose channel closed: for relevancy, dormancy or destruction. */
  public int[] closed() {
    return closer.closed.toIntArray();
  }

  public int sentCount() {
    return sender.sent.size();
  }

  public int starvedCount() {
    return sender.starved;
  }

  /** The bytes that the server sent, lost ones too. */
  public int bytes() {
    return outbox.bytes();
  }

  public int openChannels() {
    return channels.openCount;
  }

  public ActorChannel.State channelState(int actor) {
    return channels.state(actor);
  }

  /** The latest packets, oldest first. A copy of a run starts with none. */
  public List<SentPacket> packets() {
    return outbox.log.since(0);
  }

  /** Those of {@link #packets} that were sent in the latest tick. */
  public List<SentPacket> newPackets() {
    return outbox.log.since(world.tick());
  }

  @Nullable Candidate candidateFor(int actor) {
    return IntStream.range(0, ranking.size())
        .filter(rank -> ranking.channel(rank).actor == actor)
        .mapToObj(ranking::candidate)
        .findFirst()
        .orElse(null);
  }

  /** Takes in the client's packets that are due. Touches no other connection. */
  void beginTick() {
    calls.clear();
    client.beginTick();
    sender.beginTick();
    lostCalls.clear();
    outbox.beginTick(world.tick(), channels, calls);
    closer.beginTick();
  }

  /** Returns the ids that pass. */
  IntArrayList gatherAndFilter(ReplicationSystem driver) {
    driver.gather(viewer, gathered);
    return filter.run(gathered, driver);
  }

  /** Makes the actor dormant on this connection no longer. */
  void flush(int actor) {
    if (channels.dormant.get(actor)) {
      channels.dormant.clear(actor);
      filter.revisit(actor);
    }
  }

  /** Gather, filter, rank, send, close; then the client's side. Touches no other connection. */
  void takeTurn(ReplicationSystem driver) {
    ranking.rank(gatherAndFilter(driver), driver);

    sender.run(ranking, link, driver instanceof ReplicationGraph);
    closer.run(driver);
    outbox.flush();
    link.settle(outbox.bytes());
    int tick = world.tick();
    for (byte[] packet = link.down.poll(tick); packet != null; packet = link.down.poll(tick)) {
      client.receive(packet);
    }
    for (ClientUplink.Packet packet : client.uplink.flush(client.chunksProcessed())) {
      if (!link.up.send(packet.bytes, tick, link.def)) {
        lostCalls.addAll(packet.unreliable);
      }
    }
  }
}
