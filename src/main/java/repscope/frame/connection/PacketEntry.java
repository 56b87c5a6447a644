package repscope.frame.connection;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a packet.
 *
 * @param actor the actor that it is about, if any
 * @param offset where its bytes start in the packet; the children of a split message repeat its own
 */
public record PacketEntry(
    String label, @Nullable String actor, int offset, int bytes, List<PacketEntry> children) {}
