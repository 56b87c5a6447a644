package repscope.net.client;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ClientView;
import repscope.frame.connection.ReplicaView;
import repscope.net.wire.ByteReader;
import repscope.net.wire.ByteWriter;
import repscope.net.wire.MalformedPacketException;
import repscope.net.wire.PacketDecoder;
import repscope.net.wire.WireFormat;
import repscope.net.wire.WireMessage;
import repscope.util.Names;

/**
 * A simulated client. Its map and its packets are its only input: it holds no reference to the
 * server.
 */
public final class ClientWorld implements ClientView {

  /** An unreliable message that arrived before the reliable ones that it depends on. */
  private record Held(WireMessage message, int stamp, int chunksNeeded) {}

  /** The highest id among the received copies for each name's key, at one revision. */
  private record IdsByName(long revision, Map<String, Integer> ids) {}

  private final ClientMap map;

  /** The actors of the map that it has loaded, and has not been told to destroy. */
  private final BitSet loaded = new BitSet();

  /** The copies that it was sent. Each replaces the map's copy, if there is one. */
  private final Int2ObjectOpenHashMap<Replica> replicas;

  private final OpenReplicas open = new OpenReplicas();
  private final Int2ObjectOpenHashMap<WireMessage.Chunk> early;
  private final ByteWriter assembly = new ByteWriter();
  private final IntArrayList moves = new IntArrayList();
  private final List<Held> held = new ArrayList<>();
  private final List<ReceivedRpc> rpcs = new ArrayList<>();
  public final List<WireMessage.Rpc> discardedRpcs = new ArrayList<>();
  public final ClientUplink uplink;
  private int chunksProcessed;
  private long replicasRevision;

  /** Made when a copy is looked up by name. */
  private volatile @Nullable IdsByName idsByName;

  public ClientWorld() {
    this(ClientMap.EMPTY);
  }

  /** A client that has not loaded any of the map yet. */
  public ClientWorld(ClientMap map) {
    this.map = map;
    replicas = new Int2ObjectOpenHashMap<>();

    early = new Int2ObjectOpenHashMap<>();
    uplink = new ClientUplink();
  }

  public ClientWorld(ClientWorld other) {
    map = other.map;
    loaded.or(other.loaded);
    replicas = other.replicas.clone();
    other.open.forEach(replica -> keep(replica.copy()));
    early = other.early.clone();
    assembly.append(other.assembly);
    held.addAll(other.held);
    rpcs.addAll(other.rpcs);
    uplink = new ClientUplink(other.uplink);
    chunksProcessed = other.chunksProcessed;
    replicasRevision = other.replicasRevision;
  }

  @Override
  public int count() {
    return loaded.cardinality()
        + (int) replicas.keySet().intStream().filter(id -> !loaded.get(id)).count();
  }

  @Override
  public @Nullable Replica replica(int id) {
    Replica received = replicas.get(id);
    return received == null && id >= 0 && loaded.get(id) ? map.replica(id) : received;
  }

  @Override
  public @Nullable Replica find(String name) {
    IdsByName index = idsByName;
    if (index == null || index.revision != replicasRevision) {
      index =
          new IdsByName(
              replicasRevision,
              replicas.values().stream()
                  .collect(
                      Collectors.toMap(
                          replica -> Names.key(replica.name()), Replica::id, Math::max)));
      idsByName = index;
    }
    Integer id = index.ids.get(Names.key(name));
    return replica(id == null ? map.idOf(name) : id);
  }

  @Override
  public List<Replica> replicas() {
    BitSet ids = (BitSet) loaded.clone();
    replicas.keySet().forEach(ids::set);
    return ids.stream().mapToObj(id -> requireNonNull(replica(id))).toList();
  }

  @Override
  public void forEachReplica(Consumer<ReplicaView> visitor) {
    forEachReceived(visitor);
    loaded.stream()
        .filter(id -> !replicas.containsKey(id))
        .forEach(id -> visitor.accept(map.replica(id)));
  }

  @Override
  public void forEachReceived(Consumer<ReplicaView> visitor) {
    replicas.values().forEach(visitor);
  }

  @Override
  public long replicasRevision() {
    return replicasRevision;
  }

  @Override
  public List<ReceivedRpc> rpcs() {
    return List.copyOf(rpcs);
  }

  /** Loads these actors of the map, with the place and values that the map gives them. */
  public void load(BitSet actors) {
    loaded.or(actors);
    replicasRevision++;
  }

  /** Unloads these actors of the map, with all that it was sent of them. */
  public void unload(BitSet actors) {
    loaded.andNot(actors);
    actors.stream()
        .forEach(
            id -> {
              open.close(id);
              replicas.remove(id);
            });
    replicasRevision++;
  }

  /** Decodes and applies one packet, or throws {@link MalformedPacketException}. */
  public void receive(byte[] packet) {
    ByteReader in = new ByteReader(packet);
    PacketDecoder.Header header = PacketDecoder.header(in);
    int stamp = WireFormat.stamp(header.tick(), false);
    moves.clear();
    while (in.hasMore()) {
      if (PacketDecoder.tryMove(in, moves)) {
        continue;
      }
      WireMessage message = PacketDecoder.message(in);
      if (message instanceof WireMessage.Chunk chunk) {
        accept(chunk);
      } else {
        applyOrHold(message, stamp, header);
      }
    }
    applyMoves(stamp, header);
    release();
    uplink.received(header);
  }

  public int chunksProcessed() {
    return chunksProcessed;
  }

  public void beginTick() {
    rpcs.clear();
    discardedRpcs.clear();
  }

  /**
   * Applies a packet's moves together, at the end. This is faster, because their memory reads
   * overlap.
   */
  private void applyMoves(int stamp, PacketDecoder.Header header) {
    int[] numbers = moves.elements();
    open.preload(moves.size() / 4);
    for (int at = 0; at < moves.size(); at += 4) {
      int slot = open.slotOf(numbers[at]);
      if (slot >= 0) {
        open.move(slot, numbers[at + 1], numbers[at + 2], numbers[at + 3], stamp);
      } else {
        applyOrHold(
            new WireMessage.Move(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]),
            stamp,
            header);
      }
    }
  }

  private void applyOrHold(WireMessage message, int stamp, PacketDecoder.Header header) {
    if (!tryApply(message, stamp)) {
      held.add(new Held(message, stamp, header.chunksIssued()));
    }
  }

  private void accept(WireMessage.Chunk arrived) {
    boolean inTurn = arrived.sequence() == chunksProcessed + 1;
    if (arrived.sequence() > chunksProcessed && !inTurn) {
      early.put(arrived.sequence(), arrived);
    }
    for (WireMessage.Chunk chunk = inTurn ? arrived : null;
        chunk != null;
        chunk = early.remove(chunksProcessed + 1)) {
      chunksProcessed++;
      assembly.raw(chunk.payload(), chunk.payload().length);
      if (!chunk.more()) {
        ByteReader in = new ByteReader(assembly.toArray());
        assembly.clear();
        applyReliable(PacketDecoder.message(in), in);
        release();
      }
    }
  }

  private void applyReliable(WireMessage message, ByteReader in) {
    if (message instanceof WireMessage.State state && state.stamp() != null) {
      if (state.opening() != null) {
        Replica old = replicas.get(state.actor());
        List<ReplicaView.Part> kept =
            old == null || state.kept().isEmpty()
                ? List.of()
                : old.subobjects().stream()
                    .filter(part -> state.kept().contains(part.id()))
                    .toList();
        keep(new Replica(state.actor(), state.opening(), state.stamp(), kept));
        replicasRevision++;
      }
      apply(state, state.stamp());
    } else if (message instanceof WireMessage.Close close) {
      close(close.actor(), close.type());
    } else if (message instanceof WireMessage.Rpc) {
      apply(message, 0);
    } else {
      throw in.fault("this message cannot be reliable");
    }
  }

  private void close(int actor, int type) {
    Replica replica = open.get(actor);
    if (replica != null && type == WireFormat.TEAR_OFF) {
      replica.tearOff();
    }
    open.close(actor);
    if (type == WireFormat.CLOSE || type == WireFormat.DESTROY) {
      replicas.remove(actor);
    }
    if (type == WireFormat.DESTROY) {
      loaded.clear(actor);
    }
    replicasRevision++;
  }

  private void keep(Replica replica) {
    replicas.put(replica.id(), replica);
    open.add(replica);
  }

  /**
   * Applies an unreliable message, unless it refers to something that the client does not know yet.
   */
  private boolean tryApply(WireMessage message, int stamp) {
    if (message instanceof WireMessage.Move move) {
      Replica replica = open.get(move.actor());
      if (replica != null) {
        replica.apply(move, stamp);
      }
      return replica != null;
    }
    boolean ready = false;
    if (message instanceof WireMessage.State state) {
      Replica replica = open.get(state.actor());
      ready = replica != null && replica.understands(state);
    } else if (message instanceof WireMessage.Rpc rpc) {
      ready = target(rpc) != null;
    }
    if (ready) {
      apply(message, stamp);
    }
    return ready;
  }

  /** Applies a message, and ignores the parts whose actor or subobject no longer exists. */
  private void apply(WireMessage message, int stamp) {
    if (message instanceof WireMessage.State state) {
      Replica replica = open.get(state.actor());
      if (replica != null) {
        replica.apply(state, stamp);
      }
    } else if (message instanceof WireMessage.Rpc rpc) {
      Replica replica = target(rpc);
      if (replica == null) {
        discardedRpcs.add(rpc);
      } else {
        rpcs.add(new ReceivedRpc(replica.name(), rpc.subobject(), rpc.name()));
      }
    } else {
      tryApply(message, stamp);
    }
  }

  private @Nullable Replica target(WireMessage.Rpc rpc) {
    Replica replica = open.get(rpc.actor());
    return replica == null
            || (rpc.subobject() != null && replica.subobject(rpc.subobject()) == null)
        ? null
        : replica;
  }

  private void release() {
    if (!held.isEmpty()) {
      List<Held> ready =
          held.stream().filter(entry -> entry.chunksNeeded <= chunksProcessed).toList();
      held.removeIf(entry -> entry.chunksNeeded <= chunksProcessed);
      ready.forEach(entry -> apply(entry.message, entry.stamp));
    }
  }
}
