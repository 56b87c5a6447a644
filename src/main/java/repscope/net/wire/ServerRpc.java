package repscope.net.wire;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A server RPC on its way from a client.
 *
 * @param sequence from 1 if it is reliable, else 0
 * @param key the key that was pressed, if the call is a key press
 */
public record ServerRpc(
    int sequence, int actor, @Nullable String subobject, String name, @Nullable String key) {

  public void write(ByteWriter out) {
    out.number(sequence);
    out.number(actor);
    out.text(Objects.requireNonNullElse(subobject, ""));
    out.text(name);
    out.text(Objects.requireNonNullElse(key, ""));
  }

  public static ServerRpc read(ByteReader in) {
    return new ServerRpc(in.number(), in.number(), in.optionalName(), in.name(), in.optionalName());
  }
}
