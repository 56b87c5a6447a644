package repscope.replication.channel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.frame.connection.RpcEvent;
import repscope.frame.connection.SentPacket;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Reason;
import repscope.model.value.Vec;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.net.client.ClientUplink;
import repscope.net.client.ClientWorld;
import repscope.net.link.NetLink;
import repscope.net.link.PacketWriter;
import repscope.net.wire.ServerRpc;
import repscope.replication.gather.GatheredList;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;

/** The server's side of one client, with its link and the client at the far end. */
public final class NetConnection implements ConnectionView {
  public final ChannelTable channels;
  public final NetLink link;
  public final PacketWriter packetWriter;
  public final ActorSender sender;
  public final ChannelCloser closer;
  public final NetViewer viewer;
  public final CandidateFilter filter;

  /** RPCs that wait for a closing channel. */
  public final List<RpcEvent> waitingRpcs = new ArrayList<>();

  /** The server RPCs that arrived in this tick. */
  public final List<ServerRpc> calls = new ArrayList<>();

  /** The unreliable server RPCs that the link dropped in this tick. */
  public final List<ServerRpc> lostCalls = new ArrayList<>();

  private final World world;
  private final ClientWorld client;
  private final int joinedAt;
  public final GatheredLists gathered = new GatheredLists();
  private final PrioritizedActorList ranking;

  public NetConnection(World world, Player player, NetLink link) {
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
      PacketWriter packetWriter,
      ClientWorld client,
      int joinedAt) {
    this.world = world;
    this.link = link;
    this.channels = channels;
    this.packetWriter = packetWriter;
    this.client = client;
    this.joinedAt = joinedAt;
    viewer = new NetViewer(player, channels.dormant, channels.everSent);
    viewer.update(world);
    filter = new CandidateFilter(world, viewer, channels);
    sender = new ActorSender(world, player, channels, filter, packetWriter);
    closer = new ChannelCloser(world, viewer, channels, filter, packetWriter);
    ranking = new PrioritizedActorList(world, viewer, channels);
  }

  public NetConnection copy(World other) {
    NetLink linkCopy = new NetLink(link);
    NetConnection copy =
        new NetConnection(
            other,
            other.players().get(player().index()),
            linkCopy,
            new ChannelTable(channels),
            new PacketWriter(packetWriter, linkCopy),
            new ClientWorld(client),
            joinedAt);
    copy.waitingRpcs.addAll(waitingRpcs);
    return copy;
  }

  @Override
  public Player player() {
    return viewer.player();
  }

  @Override
  public int joinedAt() {
    return joinedAt;
  }

  @Override
  public ClientWorld client() {
    return client;
  }

  @Override
  public LinkDef link() {
    return link.def;
  }

  @Override
  public List<GatheredList> gathered() {
    return gathered.lists();
  }

  @Override
  public Vec viewpoint() {
    return viewer.at();
  }

  @Override
  public boolean isDormant(int actor) {
    return viewer.isDormant(actor);
  }

  @Override
  public boolean wasSent(int actor) {
    return viewer.wasSent(actor);
  }

  @Override
  public Reason outcome(GatheredListView list, int index) {
    Reason verdict = list.filterResult(index);
    return verdict == Reason.SENT
        ? requireNonNull(channels.find(list.id(index))).outcome()
        : verdict;
  }

  @Override
  public List<Candidate> candidates() {
    return IntStream.range(0, ranking.size()).mapToObj(ranking::candidate).toList();
  }

  @Override
  public int[] sent() {
    return sender.sent.toIntArray();
  }

  @Override
  public int[] closed() {
    return closer.closed.toIntArray();
  }

  @Override
  public int sentCount() {
    return sender.sent.size();
  }

  @Override
  public int starvedCount() {
    return sender.starved;
  }

  @Override
  public int bytes() {
    return packetWriter.bytes();
  }

  @Override
  public int openChannels() {
    return channels.openCount;
  }

  @Override
  public ChannelState channelState(int actor) {
    return channels.state(actor);
  }

  @Override
  public List<SentPacket> packets() {
    return packetWriter.log.since(0);
  }

  @Override
  public List<SentPacket> newPackets() {
    return packetWriter.log.since(world.tick());
  }

  public @Nullable Candidate candidateFor(int actor) {
    return IntStream.range(0, ranking.size())
        .filter(rank -> ranking.channel(rank).actor == actor)
        .mapToObj(ranking::candidate)
        .findFirst()
        .orElse(null);
  }

  /** Reads the client's packets that are due. Touches no other connection. */
  public void beginTick() {
    calls.clear();
    client.beginTick();
    sender.beginTick();
    lostCalls.clear();
    packetWriter.beginTick(world.tick(), channels, calls);
    closer.beginTick();
  }

  /** The steps after the gather: filter, prioritise, send and close. */
  public void replicateGathered(ChannelRules rules) {
    ranking.rank(filter.run(gathered, rules), rules);
    sender.run(ranking, link, rules.sendsDependents());
    closer.run(rules);
  }

  /** Clears the actor's dormant flag on this connection. */
  public void flush(int actor) {
    if (channels.dormant.get(actor)) {
      channels.dormant.clear(actor);
      filter.revisit(actor);
    }
  }

  /** Sends what was written in this tick, and runs the client. Touches no other connection. */
  public void endTick() {
    packetWriter.flush();
    link.settle(packetWriter.bytes());
    int tick = world.tick();
    for (byte[] packet = link.down.poll(tick); packet != null; packet = link.down.poll(tick)) {
      client.receive(packet);
    }
    for (ClientUplink.Packet packet : client.uplink.flush(client.chunksProcessed())) {
      if (!link.up.send(packet.bytes(), tick, link.def)) {
        lostCalls.addAll(packet.unreliable());
      }
    }
  }
}
