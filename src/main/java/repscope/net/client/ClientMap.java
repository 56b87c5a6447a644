package repscope.net.client;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.net.wire.ByteReader;
import repscope.net.wire.ByteWriter;
import repscope.net.wire.PacketDecoder;
import repscope.net.wire.WireMessage;
import repscope.util.Names;

/**
 * The placed actors that every client loads from its own disk. It never changes, so all clients
 * share one. An actor is kept as the bytes of an opening, and is decoded when it is first read,
 * because a map can have 500,000.
 */
public final class ClientMap {
  public static final ClientMap EMPTY = new Builder().build();

  /** Collects the actors, in the order of their ids. */
  public static final class Builder {
    private final ByteWriter bytes = new ByteWriter();
    private final IntArrayList offsets = new IntArrayList();
    private final List<@Nullable String> names = new ArrayList<>();
    private final Map<String, BitSet> byLevel = new HashMap<>();

    /** Adds an actor. A null level stands for the one that is always loaded. */
    public void add(int id, String name, @Nullable String level, ByteWriter opening) {
      while (offsets.size() < id) {
        offsets.add(0);
        names.add(null);
      }
      offsets.add(bytes.size());
      names.add(name);
      bytes.append(opening);
      byLevel
          .computeIfAbsent(level == null ? PERSISTENT : Names.key(level), key -> new BitSet())
          .set(id);
    }

    public ClientMap build() {
      return new ClientMap(this);
    }
  }

  /** The key of the level that is always loaded. No level of a scene has an empty name. */
  private static final String PERSISTENT = "";

  private final byte[] bytes;
  private final int[] offsets;
  private final List<@Nullable String> names;
  private final Map<String, BitSet> byLevel;
  private final AtomicReferenceArray<@Nullable Replica> decoded;
  private @Nullable Object2IntOpenHashMap<String> ids;

  private ClientMap(Builder builder) {
    bytes = builder.bytes.toArray();
    offsets = builder.offsets.toIntArray();
    names = builder.names;
    byLevel = builder.byLevel;
    decoded = new AtomicReferenceArray<>(offsets.length);
  }

  /** The ids of the actors that a client with these levels has loaded. */
  public BitSet actorsOf(List<String> levels) {
    BitSet all = new BitSet();
    Stream.concat(Stream.of(PERSISTENT), levels.stream().map(Names::key))
        .map(byLevel::get)
        .filter(Objects::nonNull)
        .forEach(all::or);
    return all;
  }

  /** The copy of an actor that is in the map. */
  Replica replica(int id) {
    Replica replica = decoded.get(id);
    if (replica == null) {
      replica =
          Replica.ofMap(
              (WireMessage.State) PacketDecoder.message(new ByteReader(bytes, offsets[id])));
      decoded.set(id, replica);
    }
    return replica;
  }

  /** The id of the actor with this name, or -1. */
  synchronized int idOf(String name) {
    if (ids == null) {
      ids = new Object2IntOpenHashMap<>();
      for (int id = 0; id < names.size(); id++) {
        String each = names.get(id);
        if (each != null) {
          ids.put(Names.key(each), id);
        }
      }
    }
    return ids.getOrDefault(Names.key(name), -1);
  }
}
