package repscope.net.wire;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import repscope.model.value.Value;

/** Turns bytes from the server into messages. */
public final class PacketDecoder {
  private static final int TYPE_MASK = (1 << WireFormat.TYPE_BITS) - 1;

  /**
   * The start of every packet.
   *
   * @param chunksIssued all that the packet's other messages may rely on
   */
  public record Header(int sequence, int tick, int chunksIssued, int callsReceived) {}

  private PacketDecoder() {}

  public static Header header(ByteReader in) {
    return new Header(in.number(), in.number(), in.number(), in.number());
  }

  /** If the next message is a move, adds its actor, x, y and z to the list without allocating. */
  public static boolean tryMove(ByteReader in, IntArrayList moves) {
    if ((in.peek() & TYPE_MASK) != WireFormat.MOVE) {
      return false;
    }
    moves.add(in.narrow(in.wide() >>> WireFormat.TYPE_BITS));
    moves.add(in.signed());
    moves.add(in.signed());
    moves.add(in.signed());
    return true;
  }

  public static WireMessage message(ByteReader in) {
    long head = in.wide();
    int subject = in.narrow(head >>> WireFormat.TYPE_BITS);
    int type = (int) (head & TYPE_MASK);
    return switch (type) {
      case WireFormat.MOVE -> move(subject, in);
      case WireFormat.STATE -> state(subject, in);
      case WireFormat.RPC -> new WireMessage.Rpc(subject, in.optionalName(), in.name());
      case WireFormat.CLOSE, WireFormat.DORMANT, WireFormat.DESTROY, WireFormat.TEAR_OFF ->
          new WireMessage.Close(subject, type);
      case WireFormat.CHUNK -> {
        int length = in.number();
        yield new WireMessage.Chunk(subject, (length & 1) != 0, in.raw(length >> 1));
      }
      default -> throw in.fault("there is no message type " + type);
    };
  }

  private static WireMessage.Move move(int actor, ByteReader in) {
    return new WireMessage.Move(actor, in.signed(), in.signed(), in.signed());
  }

  private static WireMessage.State state(int actor, ByteReader in) {
    int flags = in.number();
    Integer stamp = (flags & WireFormat.STAMP) == 0 ? null : in.number();
    int openingAt = in.offset();
    WireMessage.Opening opening =
        (flags & WireFormat.OPEN) == 0 ? null : new WireMessage.Opening(in.text(), in.name());
    int placeAt = in.offset();
    WireMessage.Move place = (flags & WireFormat.PLACE) == 0 ? null : move(actor, in);
    int teamAt = in.offset();
    String team = (flags & WireFormat.TEAM) == 0 ? null : in.name();
    int tagsAt = in.offset();
    List<String> tags = (flags & WireFormat.TAGS) == 0 ? null : list(in, ByteReader::name);
    WireMessage.Sizes sizes =
        new WireMessage.Sizes(
            openingAt,
            placeAt - openingAt,
            teamAt - placeAt,
            tagsAt - teamAt,
            in.offset() - tagsAt);
    List<WireMessage.Field> properties =
        (flags & WireFormat.PROPERTIES) == 0 ? List.of() : list(in, PacketDecoder::field);
    List<WireMessage.Part> parts =
        (flags & WireFormat.SUBOBJECTS) == 0 ? List.of() : list(in, PacketDecoder::part);
    List<Integer> removals =
        (flags & WireFormat.REMOVALS) == 0 ? List.of() : list(in, ByteReader::number);
    List<Integer> kept = (flags & WireFormat.KEPT) == 0 ? List.of() : list(in, ByteReader::number);
    return new WireMessage.State(
        actor,
        stamp,
        opening,
        place,
        team,
        tags,
        properties,
        parts,
        removals,
        kept,
        (flags & WireFormat.MARKER) != 0,
        sizes);
  }

  private static WireMessage.Field field(ByteReader in) {
    int start = in.offset();
    int id = in.number();
    String name = (id & 1) == 0 ? null : in.name();
    Value value = in.value();
    return new WireMessage.Field(id >> 1, name, value, start, in.offset() - start);
  }

  private static WireMessage.Part part(ByteReader in) {
    int start = in.offset();
    int id = in.number();
    String name = (id & 1) == 0 ? null : in.name();
    String holder = name == null ? "" : in.name();
    boolean inArray = name != null && in.number() != 0;
    List<WireMessage.Field> properties = list(in, PacketDecoder::field);
    return new WireMessage.Part(
        id >> 1,
        name,
        holder.isEmpty() && name != null ? name : holder,
        inArray,
        properties,
        start,
        in.offset() - start);
  }

  private static <T> List<T> list(ByteReader in, Function<ByteReader, T> element) {
    List<T> items = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      items.add(element.apply(in));
    }
    return List.copyOf(items);
  }
}
