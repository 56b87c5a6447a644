package repscope.net;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import repscope.world.Value;

/** Turns bytes from the server into messages. */
final class Decoder {
  private static final int TYPE_MASK = (1 << Wire.TYPE_BITS) - 1;

  /**
   * The start of every packet.
   *
   * @param chunksIssued all that the packet's other messages may rely on
   */
  record Header(int sequence, int tick, int chunksIssued, int callsReceived) {}

  private Decoder() {}

  static Header header(ByteReader in) {
    return new Header(in.number(), in.number(), in.number(), in.number());
  }

  /** If a move comes next, adds its actor, x, y and z to the list, and so makes no object. */
  static boolean tryMove(ByteReader in, IntArrayList moves) {
    if ((in.peek() & TYPE_MASK) != Wire.MOVE) {
      return false;
    }
    moves.add(in.narrow(in.wide() >>> Wire.TYPE_BITS));
    moves.add(in.signed());
    moves.add(in.signed());
    moves.add(in.signed());
    return true;
  }

  static Message message(ByteReader in) {
    long head = in.wide();
    int subject = in.narrow(head >>> Wire.TYPE_BITS);
    int type = (int) (head & TYPE_MASK);
    return switch (type) {
      case Wire.MOVE -> move(subject, in);
      case Wire.STATE -> state(subject, in);
      case Wire.RPC -> new Message.Rpc(subject, in.optionalName(), in.name());
      case Wire.CLOSE, Wire.DORMANT, Wire.DESTROY -> new Message.Close(subject, type);
      case Wire.CHUNK -> {
        int length = in.number();
        yield new Message.Chunk(subject, (length & 1) != 0, in.raw(length >> 1));
      }
      default -> throw in.fault("there is no message type " + type);
    };
  }

  private static Message.Move move(int actor, ByteReader in) {
    return new Message.Move(actor, in.signed(), in.signed(), in.signed());
  }

  private static Message.State state(int actor, ByteReader in) {
    int flags = in.number();
    Integer stamp = (flags & Wire.STAMP) == 0 ? null : in.number();
    int openingAt = in.offset();
    Message.Opening opening =
        (flags & Wire.OPEN) == 0 ? null : new Message.Opening(in.name(), in.name());
    int placeAt = in.offset();
    Message.Move place = (flags & Wire.PLACE) == 0 ? null : move(actor, in);
    int teamAt = in.offset();
    String team = (flags & Wire.TEAM) == 0 ? null : in.name();
    int tagsAt = in.offset();
    List<String> tags = (flags & Wire.TAGS) == 0 ? null : list(in, ByteReader::name);
    Message.Sizes sizes =
        new Message.Sizes(
            openingAt,
            placeAt - openingAt,
            teamAt - placeAt,
            tagsAt - teamAt,
            in.offset() - tagsAt);
    List<Message.Field> properties =
        (flags & Wire.PROPERTIES) == 0 ? List.of() : list(in, Decoder::field);
    List<Message.Part> parts = (flags & Wire.SUBOBJECTS) == 0 ? List.of() : list(in, Decoder::part);
    List<Integer> removals =
        (flags & Wire.REMOVALS) == 0 ? List.of() : list(in, ByteReader::number);
    return new Message.State(
        actor,
        stamp,
        opening,
        place,
        team,
        tags,
        properties,
        parts,
        removals,
        (flags & Wire.MARKER) != 0,
        sizes);
  }

  private static Message.Field field(ByteReader in) {
    int start = in.offset();
    int id = in.number();
    String name = (id & 1) == 0 ? null : in.name();
    Value value = in.value();
    return new Message.Field(id >> 1, name, value, start, in.offset() - start);
  }

  private static Message.Part part(ByteReader in) {
    int start = in.offset();
    int id = in.number();
    String name = (id & 1) == 0 ? null : in.name();
    String holder = name == null ? "" : in.name();
    boolean inArray = name != null && in.number() != 0;
    List<Message.Field> properties = list(in, Decoder::field);
    return new Message.Part(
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
