package repscope.net.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Value;

/** A decoded message from the server. */
public sealed interface WireMessage {
  /** A message about one actor. */
  sealed interface OfActor extends WireMessage {
    int actor();
  }

  /** The most common update: only a location. */
  record Move(int actor, int x, int y, int z) implements OfActor {}

  /**
   * An actor's opening or changes. A part that is null or empty did not change.
   *
   * @param stamp see {@link WireFormat#stamp}; only a reliable message has one, as it may be sent
   *     again
   * @param team empty means none
   * @param kept in an opening: the subobjects that are not sent, and that the client keeps if it
   *     has them
   */
  record State(
      int actor,
      @Nullable Integer stamp,
      @Nullable Opening opening,
      @Nullable Move place,
      @Nullable String team,
      @Nullable List<String> tags,
      List<Field> properties,
      List<Part> subobjects,
      List<Integer> removals,
      List<Integer> kept,
      boolean marker,
      Sizes sizes)
      implements OfActor {}

  /** Where the fixed parts of a state start, and the bytes that each took. */
  record Sizes(int offset, int opening, int place, int team, int tags) {}

  record Opening(String name, String className) {}

  /** A property's value. Its name comes only when the client may not know its id. */
  record Field(int id, @Nullable String name, Value value, int offset, int bytes) {}

  /** A subobject's changes. Its name and holder come only when it is new to the client. */
  record Part(
      int id,
      @Nullable String name,
      String holder,
      boolean inArray,
      List<Field> properties,
      int offset,
      int bytes) {}

  record Rpc(int actor, @Nullable String subobject, String name) implements OfActor {}

  /**
   * The end of a channel. The type is a constant of {@link WireFormat}: close, dormant, destroy or
   * tear-off.
   */
  record Close(int actor, int type) implements OfActor {}

  /**
   * A numbered piece of the reliable stream. A message ends with the first piece whose {@code more}
   * is false.
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Chunk(int sequence, boolean more, byte[] payload) implements WireMessage {}
}
