package repscope.unreal.run;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.FrameData;
import repscope.frame.GridGeometry;
import repscope.frame.connection.ClientView;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.frame.connection.PacketFlight;
import repscope.frame.connection.SentPacket;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FastPathResult;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.Viewpoint;
import repscope.model.world.WorldView;

/** One connection in a logged frame. A distance that is not logged is NaN. */
final class LoggedConnection implements ConnectionView {
  /** Its index on the server in this frame, or -1. */
  final int index;

  final @Nullable String logged;
  private final WorldView world;
  private final LoggedActors actors;
  private final RunCast cast;
  private final ClientTrack track;
  private final Player player;
  private final FrameRecord.ClientRow row;
  private final ClientView client;
  private @Nullable List<Returned> lists;
  private @Nullable Map<Integer, Candidate> candidates;

  /** The caller holds the cast's lock. */
  LoggedConnection(
      WorldView world,
      LoggedActors actors,
      RunCast cast,
      ClientTrack track,
      Player player,
      FrameRecord.ClientRow row) {
    this.world = world;
    this.actors = actors;
    this.cast = cast;
    this.track = track;
    this.player = player;
    this.row = row;
    index = track.index.at(world.tick(), -1);
    logged = track.logged;
    client = new LoggedClient(world, actors, row, this::presence);
  }

  Presence presence(int actor) {
    String key = actors.key(actor);
    if (!has(FrameData.COPIES)) {
      return standing(key).presence;
    }
    FrameRecord.Copy copy = row.copies.get(key);
    return copy != null
        ? copy.presence()
        : row.unknown.contains(key) ? Presence.UNKNOWN : Presence.LACKS;
  }

  @Override
  public @Nullable Boolean holds(int actor) {
    if (!has(FrameData.COPIES)) {
      return standing(actors.key(actor)).holds;
    }
    Presence presence = presence(actor);
    return presence == Presence.UNKNOWN ? null : presence.isCopy();
  }

  private ChannelTrack.Standing standing(String key) {
    synchronized (cast) {
      return track.standing(key, world.tick());
    }
  }

  Reason reason(int actor) {
    FrameRecord.Outcome outcome = row.outcomes.get(actors.key(actor));
    return outcome != null
        ? outcome.reason()
        : isDormant(actor) ? Reason.DORMANT : Reason.NOT_IN_LOG;
  }

  Decision decision(Actor actor, Reason reason) {
    String key = actors.key(actor.id());
    FrameRecord.Outcome outcome = row.outcomes.get(key);
    FrameRecord.Channel channel = row.channels.get(key);
    List<NodeDecision> nodes = new ArrayList<>();
    for (Returned list : lists()) {
      if (list.members.contains(actor.id())) {
        nodes.add(
            list.node.equals(DumpRecorder.SOME_NODE)
                ? NodeDecision.returned("", "a node returned it, and the log does not say which")
                : NodeDecision.returned(list.node, "returned it"));
      }
    }
    if (nodes.isEmpty()) {
      boolean whole = has(FrameData.ALL_GATHERED);
      nodes.add(
          NodeDecision.withheld(
              "",
              Reason.NOT_IN_LOG,
              whole
                  ? "it is not among the gathered actors"
                  : "the log does not say whether a node returned it"));
    }
    double cull =
        channel != null && !Double.isNaN(channel.cullDistance())
            ? channel.cullDistance()
            : actor.hasSettings() ? actor.type().cullDistance() : Double.NaN;
    int lastSent =
        reason == Reason.SENT
            ? world.tick()
            : outcome != null && outcome.waited() > 0
                ? Math.max(0, world.tick() - outcome.waited())
                : channel == null ? 0 : channel.lastSent();
    Integer closes =
        channel != null
                && channel.presence() == Presence.HAS
                && channel.closesAt() > 0
                && !reason.wasCandidate()
            ? channel.closesAt()
            : null;
    return new Decision(
        reason,
        nodes,
        outcome == null ? Double.NaN : outcome.distance(),
        cull,
        reason != Reason.DISTANCE_CULLED,
        lastSent,
        channelState(actor.id()),
        closes,
        isDormant(actor.id()),
        ranked().get(actor.id()),
        false,
        actor.type().period(),
        false,
        null);
  }

  @Override
  public boolean has(FrameData data) {
    return row.data.contains(data);
  }

  @Override
  public Player player() {
    return player;
  }

  @Override
  public boolean hasViewpoint() {
    return player.pawn() != Actor.NONE && world.actor(player.pawn()).hasPlace();
  }

  @Override
  public List<Viewpoint> viewpoints() {
    return world.viewpoints(player);
  }

  @Override
  public int joinedAt() {
    return track.firstTick;
  }

  @Override
  public LinkDef link() {
    return LinkDef.PERFECT;
  }

  @Override
  public ClientView client() {
    return client;
  }

  @Override
  public List<? extends GatheredListView> gathered() {
    return lists();
  }

  private List<Returned> lists() {
    if (lists == null) {
      lists =
          row.gathered.entrySet().stream()
              .map(list -> new Returned(list.getKey(), actors.ids(list.getValue())))
              .filter(list -> list.size() > 0)
              .toList();
    }
    return lists;
  }

  @Override
  public Reason outcome(GatheredListView list, int at) {
    return reason(list.id(at));
  }

  @Override
  public List<Candidate> candidates() {
    return List.copyOf(ranked().values());
  }

  private Map<Integer, Candidate> ranked() {
    if (candidates == null) {
      candidates = new LinkedHashMap<>();
      for (FrameRecord.Outcome outcome : row.outcomes.values()) {
        int id = actors.find(outcome.actor());
        if (outcome.score() != null && id != Actor.NONE) {
          candidates.put(
              id,
              new Candidate(
                  id,
                  candidates.size() + 1,
                  outcome.score(),
                  outcome.reason(),
                  outcome.score() < -1e30,
                  outcome.waited(),
                  Double.NaN,
                  Double.NaN));
        }
      }
    }
    return candidates;
  }

  @Override
  public int[] sent() {
    return actors.ids(row.sent);
  }

  @Override
  public int sentCount() {
    return row.sent.size();
  }

  @Override
  public int[] fastSent() {
    return actors.ids(row.fastSent);
  }

  @Override
  public List<? extends GatheredListView> fastPathLists() {
    return List.of();
  }

  @Override
  public Map<Integer, FastPathResult> fastPathResults() {
    return Map.of();
  }

  @Override
  public int[] ghosts() {
    return actors.ids(
        row.copies.values().stream()
            .filter(copy -> copy.presence() == Presence.GHOST)
            .map(FrameRecord.Copy::actor)
            .toList());
  }

  @Override
  public int starvedCount() {
    return (int)
        row.outcomes.values().stream()
            .filter(outcome -> outcome.reason() == Reason.STARVED)
            .count();
  }

  @Override
  public int[] closed() {
    return new int[0];
  }

  @Override
  public int bytes() {
    return row.bytes;
  }

  @Override
  public int openChannels() {
    return row.openChannels;
  }

  /** It is {@code OPEN} only where that is known. */
  @Override
  public ChannelState channelState(int actor) {
    Presence presence = presence(actor);
    return presence == Presence.HAS || presence == Presence.STALE
        ? ChannelState.OPEN
        : ChannelState.NONE;
  }

  @Override
  public boolean isDormant(int actor) {
    return presence(actor) == Presence.DORMANT;
  }

  @Override
  public boolean wasSent(int actor) {
    Presence presence = presence(actor);
    return presence.isCopy() && presence != Presence.FROM_MAP;
  }

  @Override
  public List<SentPacket> packets() {
    return List.of();
  }

  @Override
  public List<SentPacket> newPackets() {
    return List.of();
  }

  @Override
  public List<PacketFlight> flights(int tick) {
    return List.of();
  }

  @Override
  public boolean hadLastSend(int actor) {
    return presence(actor) == Presence.TORN_OFF;
  }

  /** All that one top-level node returned. */
  private final class Returned implements GatheredListView {
    final String node;
    final int[] ids;
    final IntSet members;

    Returned(String node, int[] ids) {
      this.node = node;
      this.ids = ids;
      members = new IntOpenHashSet(ids);
    }

    @Override
    public String topNode() {
      return node;
    }

    @Override
    public String node() {
      return node;
    }

    @Override
    public String name() {
      return "Gathered";
    }

    @Override
    public GridGeometry.@Nullable Block cell() {
      return null;
    }

    @Override
    public int size() {
      return ids.length;
    }

    @Override
    public int id(int at) {
      return ids[at];
    }

    @Override
    public Reason filterResult(int at) {
      return ranked().containsKey(ids[at])
          ? Reason.SENT
          : row.outcomes.containsKey(actors.key(ids[at])) ? reason(ids[at]) : Reason.NOT_IN_LOG;
    }
  }
}
