package repscope.frame.connection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Value;
import repscope.model.value.Vec;

/** A client's copy of an actor. */
public interface ReplicaView {
  /** A property's value. The stamp keeps an older packet from overwriting it. */
  record Field(int id, String name, Value value, int stamp) {}

  /** A subobject, with the field or array of its outer that holds it. */
  record Part(int id, String name, String holder, boolean inArray, List<Field> properties) {
    public @Nullable Value value(String property) {
      return find(properties, property);
    }
  }

  /** The server's id of the actor. */
  int id();

  String name();

  String className();

  int x();

  int y();

  int z();

  @Nullable String team();

  List<String> tags();

  List<Field> properties();

  List<Part> subobjects();

  /** Whether its channel is open, as far as the client knows. */
  boolean channelOpen();

  /** Whether it is the copy that the client loaded with the map. */
  boolean fromMap();

  /** Whether the server tore it off, and so left it to the client. */
  boolean tornOff();

  /** Whether its channel was opened to carry an RPC, and not because it was relevant. */
  boolean openedForRpc();

  /** The server's tick in which its newest data was sent. */
  int updatedAt();

  default Vec at() {
    return new Vec(x(), y(), z());
  }

  default @Nullable Value value(String property) {
    return find(properties(), property);
  }

  default @Nullable Part subobject(String name) {
    return subobjects().stream()
        .filter(part -> part.name.equalsIgnoreCase(name))
        .findFirst()
        .orElse(null);
  }

  private static @Nullable Value find(List<Field> fields, String name) {
    return fields.stream()
        .filter(field -> field.name.equalsIgnoreCase(name))
        .findFirst()
        .map(Field::value)
        .orElse(null);
  }
}
