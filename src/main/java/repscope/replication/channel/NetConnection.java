package repscope.replication.channel;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.frame.connection.PacketFlight;
import repscope.frame.connection.RpcEvent;
import repscope.frame.connection.SentPacket;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.FastPathResult;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.Viewpoint;
import repscope.model.world.World;
import repscope.net.client.ClientMap;
import repscope.net.client.ClientUplink;
import repscope.net.client.ClientWorld;
import repscope.net.link.LinkDirection;
import repscope.net.link.NetLink;
import repscope.net.link.PacketWriter;
import repscope.net.wire.ServerRpc;
import repscope.replication.gather.DormantListCopy;
import repscope.replication.gather.GatheredList;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;

/** The server's side of one client, with its link and the client at the far end. */
public final class NetConnection implements ConnectionView {
  public final ChannelTable channels;
  public final NetLink link;
  public final PacketWriter packetWriter;
  public final ActorSender sender;
  public final RpcSender rpcs;
  public final FastPathSender fastPath;
  public final ChannelCloser closer;
  public final NetViewer viewer;
  public final CandidateFilter filter;

  /** RPCs that wait for a closing channel, or for their actor's turn. */
  public final List<RpcEvent> waitingRpcs = new ArrayList<>();

  /** The server RPCs that arrived in this tick. */
  public final List<ServerRpc> calls = new ArrayList<>();

  /** The unreliable server RPCs that the link dropped in this tick. */
  public final List<ServerRpc> lostCalls = new ArrayList<>();

  /** The entries that it gathered in its latest turn. */
  public int gatheredCount;

  private final World world;
  private final ClientWorld client;
  private final int joinedAt;
  public final GatheredLists gathered = new GatheredLists();
  private final PrioritizedActorList ranking;

  /** This tick's candidates, from a system that does not call {@link #sendGathered}. */
  public @Nullable List<Candidate> ownRanking;

  /**
   * By id, whether a dependent is wanted. Questions about a finished tick fill it, so that they
   * walk each chain once.
   */
  public final Map<Integer, Boolean> wantedDependents = new ConcurrentHashMap<>();

  /** Made by the first question about a finished tick's candidates. */
  private volatile @Nullable Int2IntOpenHashMap ranksByActor;

  public NetConnection(World world, Player player, NetLink link, ClientMap map) {
    this(
        world,
        player,
        link,
        new ChannelTable(),
        new PacketWriter(link, world.tick()),
        new ClientWorld(map),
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
    viewer = new NetViewer(player, channels, world);
    filter = new CandidateFilter(world, viewer, channels);
    rpcs = new RpcSender(world, player, packetWriter);
    sender = new ActorSender(world, player, channels, filter, packetWriter, rpcs);
    fastPath = new FastPathSender(world, viewer, channels, packetWriter, filter.forFastPath);
    closer = new ChannelCloser(world, viewer, channels, filter, packetWriter, rpcs);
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
  public List<GatheredListView> gathered() {
    return IntStream.range(0, gathered.count())
        .mapToObj(gathered::get)
        .filter(list -> list.gatheredCount() > 0)
        .<GatheredListView>map(
            list ->
                list.use() == GatheredList.Use.DORMANT ? new DormantListCopy(list, channels) : list)
        .toList();
  }

  @Override
  public List<? extends GatheredListView> fastPathLists() {
    return IntStream.range(0, gathered.count())
        .mapToObj(gathered::get)
        .filter(list -> list.use() == GatheredList.Use.FAST_PATH)
        .toList();
  }

  @Override
  public Map<Integer, FastPathResult> fastPathResults() {
    return fastPath.results();
  }

  @Override
  public int[] ghosts() {
    return channels.ghosts.toArray();
  }

  @Override
  public List<Viewpoint> viewpoints() {
    return viewer.viewpoints();
  }

  @Override
  public boolean isDormant(int actor) {
    return viewer.isDormant(actor);
  }

  @Override
  public boolean hadLastSend(int actor) {
    return channels.tornOff.get(actor);
  }

  @Override
  public boolean wasSent(int actor) {
    return channels.everSent.get(actor);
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
    return ownRanking != null
        ? ownRanking
        : IntStream.range(0, ranking.size()).mapToObj(ranking::candidate).toList();
  }

  @Override
  public int[] sent() {
    return sender.sent.toIntArray();
  }

  @Override
  public int[] fastSent() {
    return fastPath.sent.toIntArray();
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

  @Override
  public List<PacketFlight> flights(int tick) {
    return packetWriter.flights(tick);
  }

  public @Nullable Candidate candidateFor(int actor) {
    Int2IntOpenHashMap ranks = ranksByActor;
    if (ranks == null) {
      ranks = new Int2IntOpenHashMap(candidateCount());
      for (int rank = candidateCount() - 1; rank >= 0; rank--) {
        ranks.put(ownRanking != null ? ownRanking.get(rank).actor() : ranking.actor(rank), rank);
      }
      ranksByActor = ranks;
    }
    int rank = ranks.getOrDefault(actor, -1);
    return rank < 0 ? null : ownRanking != null ? ownRanking.get(rank) : ranking.candidate(rank);
  }

  /** Reads the client's packets that are due. Touches no other connection. */
  public void beginTick() {
    calls.clear();
    channels.lost.clear();
    ownRanking = null;
    ranksByActor = null;
    wantedDependents.clear();
    client.beginTick();
    sender.beginTick();
    fastPath.beginTick();
    lostCalls.clear();
    packetWriter.beginTick(world.tick(), channels, calls);
    closer.beginTick();
  }

  /** The steps after the gather: filter, prioritise and send. */
  public void sendGathered(ChannelRules rules) {
    ranking.rank(filter.run(gathered, rules), gathered, rules);
    sender.run(ranking, link, rules);
  }

  /** Adds the torn-off actors that still have a send to come, as Unreal's tear-off node does. */
  public void gatherTornOff(boolean ignoresCull) {
    if (!channels.tearingOff.isEmpty()) {
      channels.tearingOff.removeIf(id -> channels.state(id) != ChannelState.OPEN);
      int from = gathered.count();
      gathered.topNode = TEAR_OFF_NODE;
      gathered.add(TEAR_OFF_NODE, "World", channels.tearingOff, ignoresCull);
      gathered.retain(from, id -> player().hasLevelOf(world.actor(id)));
    }
  }

  /** Whether the torn-off actor had one more send to come at the start of this turn. */
  public boolean isTearingOff(int actor) {
    return channels.tearingOff.contains(actor);
  }

  public void tearOff(Actor actor) {
    if (channels.state(actor.id()) == ChannelState.OPEN) {
      channels.tearingOff.add(actor.id());
    }
  }

  /** Makes the client load these actors of its map. Those that are destroyed become ghosts. */
  public void load(BitSet actors, ActorIdList destroyed) {
    client.load(actors);
    Arrays.stream(destroyed.toArray()).filter(actors::get).forEach(channels.ghosts::add);
  }

  /** Makes the client unload these actors of its map. */
  public void unload(BitSet actors) {
    client.unload(actors);
    actors.stream().forEach(closer::unloaded);
  }

  /** Clears the actor's dormant flag on this connection. */
  public void flush(Actor actor) {
    int id = actor.id();
    if (channels.dormant.get(id)) {
      channels.dormant.clear(id);
      filter.revisit(id);
      if (actor.dormant()) {
        channels.flushed.add(id);
      }
    }
  }

  /** Sends what was written in this tick, and runs the client. Touches no other connection. */
  public void endTick() {
    gatheredCount = gathered.entries();
    packetWriter.flush();
    link.settle(Math.max(0, packetWriter.bytes() - fastPath.packetBytes));
    int tick = world.tick();
    for (byte[] packet = link.down.poll(tick); packet != null; packet = link.down.poll(tick)) {
      client.receive(packet);
    }
    for (ClientUplink.Packet packet : client.uplink.flush(client.chunksProcessed())) {
      if (link.up.send(packet.bytes(), tick, link.def) == LinkDirection.LOST) {
        lostCalls.addAll(packet.unreliable());
      }
    }
  }

  @Override
  public int[] bytesByActor() {
    return packetWriter.charges();
  }

  @Override
  public int candidateCount() {
    return ownRanking != null ? ownRanking.size() : ranking.size();
  }
}
