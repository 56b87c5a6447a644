package repscope.frame.connection;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a packet.
 *
 * @param actor the actor that it is about, if any
 * @param offset where its bytes start in the packet; the children of a split message repeat its own
 * @param rpc the name of the RPC, if it is one
 */
public record PacketEntry(
    String label,
    @Nullable String actor,
    int offset,
    int bytes,
    List<PacketEntry> children,
    @Nullable String rpc) {
  /** An entry that is not an RPC. */
  public PacketEntry(
      String label, @Nullable String actor, int offset, int bytes, List<PacketEntry> children) {
    this(label, actor, offset, bytes, children, null);
  }
}
