package repscope.ui.panels.packets;

import java.util.List;
import java.util.function.Predicate;
import repscope.frame.connection.PacketEntry;
import repscope.frame.connection.SentPacket;
import repscope.ui.controls.UiText;

/** One packet as the tab lists it, with what the client's decoder finds in it. */
record PacketRow(
    int sequence, int tick, SentPacket.Fate fate, SentPacket packet, List<PacketEntry> entries) {
  /** Whether it contains a matching actor. Every packet matches an empty filter. */
  boolean mentions(String filter) {
    return filter.isEmpty() || !about(filter).isEmpty();
  }

  /** The entries for actors whose name contains the filter. An empty filter keeps all. */
  List<PacketEntry> about(String filter) {
    Predicate<PacketEntry> matches =
        entry -> entry.actor() != null && UiText.contains(entry.actor(), filter);
    return filter.isEmpty() ? entries : entries.stream().filter(matches).toList();
  }

  String fateText() {
    return switch (fate) {
      case SENT -> "→ sent";
      case LOST -> "✕ lost";
      case ACKNOWLEDGED -> "✓ acknowledged";
      case ACK_LOST -> "? ack lost";
    };
  }
}
