package repscope.net.wire;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.PacketEntry;
import repscope.frame.connection.SentPacket;
import repscope.model.world.Actor;
import repscope.model.world.Property;
import repscope.model.world.Subobject;
import repscope.model.world.WorldView;

/**
 * Splits a packet into its actors, subobjects, properties and RPCs, using the client's own decoder.
 */
public final class PacketContents {

  private final WorldView world;
  private final List<SentPacket> others;
  private @Nullable Map<Integer, WireMessage.Chunk> chunks;
  private int offset;

  /**
   * Added to an offset in the current message to get the offset in the packet; null if the message
   * is split.
   */
  private @Nullable Integer shift;

  private PacketContents(WorldView world, List<SentPacket> others) {
    this.world = world;
    this.others = others;
  }

  /**
   * The header and each message. Their sizes add up to the packet's.
   *
   * @param others the connection's packets, where the start of a split message is looked for
   * @param world gives names to the ids that the packet only refers to
   */
  public static List<PacketEntry> of(SentPacket packet, List<SentPacket> others, WorldView world) {
    return new PacketContents(world, others).read(new ByteReader(packet.bytes()));
  }

  private List<PacketEntry> read(ByteReader in) {
    PacketDecoder.Header header = PacketDecoder.header(in);
    List<PacketEntry> entries =
        new ArrayList<>(
            List.of(
                leaf(
                    "Header: packet " + header.sequence() + ", tick " + header.tick(),
                    null,
                    in.offset())));
    while (in.hasMore()) {
      offset = in.offset();
      WireMessage message = PacketDecoder.message(in);
      int size = in.offset() - offset;
      shift = 0;
      entries.add(
          message instanceof WireMessage.Chunk chunk
              ? chunk(chunk, size)
              : entry(message, "", size));
    }
    return entries;
  }

  private PacketEntry chunk(WireMessage.Chunk chunk, int size) {
    Map<Integer, WireMessage.Chunk> known = chunks();
    int first = chunk.sequence();
    for (WireMessage.Chunk before = known.get(first - 1);
        before != null && before.more();
        before = known.get(first - 1)) {
      first--;
    }
    ByteWriter whole = new ByteWriter();
    int last = first;
    for (WireMessage.Chunk piece = known.getOrDefault(first, chunk);
        piece != null;
        piece = piece.more() ? known.get(++last) : null) {
      whole.raw(piece.payload(), piece.payload().length);
    }
    shift = last == first ? offset + size - chunk.payload().length : null;
    try {
      ByteReader in = new ByteReader(whole.toArray());
      WireMessage message = PacketDecoder.message(in);
      if (!in.hasMore()
          && message instanceof WireMessage.OfActor ofActor
          && ofActor.actor() < world.idLimit()) {
        return entry(
            message,
            last == first
                ? " (reliable)"
                : " (reliable, part "
                    + (chunk.sequence() - first + 1)
                    + " of "
                    + (last - first + 1)
                    + ")",
            size);
      }
    } catch (MalformedPacketException e) {
      // Its other parts are in packets that are no longer kept.
    }
    return leaf("Part of a large reliable message", null, size);
  }

  private Map<Integer, WireMessage.Chunk> chunks() {
    if (chunks == null) {
      chunks = new HashMap<>();
      for (SentPacket other : others) {
        ByteReader in = new ByteReader(other.bytes());
        for (PacketDecoder.header(in); in.hasMore(); ) {
          if (PacketDecoder.message(in) instanceof WireMessage.Chunk chunk) {
            chunks.put(chunk.sequence(), chunk);
          }
        }
      }
    }
    return chunks;
  }

  private PacketEntry entry(WireMessage message, String suffix, int size) {
    Actor actor = world.actor(((WireMessage.OfActor) message).actor());
    String name = actor.name();
    if (message instanceof WireMessage.State state) {
      return new PacketEntry(
          name + (state.opening() != null ? ": open" : ": update") + suffix,
          name,
          offset,
          size,
          parts(state, actor));
    }
    if (message instanceof WireMessage.Rpc rpc) {
      String target = name + (rpc.subobject() == null ? "" : "/" + rpc.subobject());
      return new PacketEntry(
          target + ": RPC " + rpc.name() + suffix, name, offset, size, List.of(), rpc.name());
    }
    if (message instanceof WireMessage.Close close) {
      String why =
          switch (close.type()) {
            case WireFormat.DORMANT -> ": close, dormant";
            case WireFormat.DESTROY -> ": destroy";
            case WireFormat.TEAR_OFF -> ": close, torn off";
            default -> ": close, not relevant";
          };
      return leaf(name + why + suffix, name, size);
    }
    return leaf(name + ": move to " + place((WireMessage.Move) message), name, size);
  }

  private List<PacketEntry> parts(WireMessage.State state, Actor actor) {
    String name = actor.name();
    List<PacketEntry> parts = new ArrayList<>();
    WireMessage.Sizes sizes = state.sizes();
    int placeAt = sizes.offset() + sizes.opening();
    int teamAt = placeAt + sizes.place();
    if (state.opening() != null) {
      parts.add(
          piece(
              "Name and class: " + state.opening().className(),
              name,
              sizes.offset(),
              sizes.opening()));
    }
    if (state.place() != null) {
      parts.add(piece("Place: " + place(state.place()), name, placeAt, sizes.place()));
    }
    if (state.team() != null) {
      parts.add(
          piece(
              "Team: " + (state.team().isEmpty() ? "none" : state.team()),
              name,
              teamAt,
              sizes.team()));
    }
    if (state.tags() != null) {
      parts.add(
          piece(
              "Tags: " + (state.tags().isEmpty() ? "none" : String.join(", ", state.tags())),
              name,
              teamAt + sizes.team(),
              sizes.tags()));
    }
    parts.addAll(fields(state.properties(), actor.properties(), name));
    for (WireMessage.Part change : state.subobjects()) {
      Optional<Subobject> part =
          actor.subobjects().stream().filter(own -> own.id() == change.id()).findFirst();
      String label =
          change.name() != null
              ? change.name() + " (new, in " + change.holder() + (change.inArray() ? "[])" : ")")
              : part.map(Subobject::name).orElse("#" + change.id());
      parts.add(
          new PacketEntry(
              "Subobject " + label,
              name,
              locate(change.offset()),
              change.bytes(),
              fields(
                  change.properties(), part.map(Subobject::properties).orElse(List.of()), name)));
    }
    state
        .removals()
        .forEach(id -> parts.add(leaf("Subobject #" + id + " removed", name, id < 128 ? 1 : 2)));
    state
        .kept()
        .forEach(
            id -> parts.add(leaf("Subobject #" + id + " kept, not sent", name, id < 128 ? 1 : 2)));
    if (state.marker()) {
      parts.add(leaf("Dormancy marker (a flag)", name, 0));
    }
    return List.copyOf(parts);
  }

  private List<PacketEntry> fields(
      List<WireMessage.Field> fields, List<Property> known, String actor) {
    return fields.stream()
        .map(
            field ->
                piece(
                    (field.name() != null
                            ? field.name()
                            : known.stream()
                                .filter(own -> own.id() == field.id())
                                .findFirst()
                                .map(Property::name)
                                .orElse("#" + field.id()))
                        + " = "
                        + field.value().show(),
                    actor,
                    field.offset(),
                    field.bytes()))
        .toList();
  }

  private static String place(WireMessage.Move move) {
    return "(" + move.x() + ", " + move.y() + ", " + move.z() + ")";
  }

  private int locate(int inMessage) {
    return shift == null ? offset : shift + inMessage;
  }

  private PacketEntry piece(String label, String actor, int inMessage, int bytes) {
    return new PacketEntry(label, actor, locate(inMessage), bytes, List.of());
  }

  private PacketEntry leaf(String label, @Nullable String actor, int bytes) {
    return new PacketEntry(label, actor, offset, bytes, List.of());
  }
}
