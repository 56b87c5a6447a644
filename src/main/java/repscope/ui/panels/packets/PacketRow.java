package repscope.ui.panels.packets;

import java.util.List;
import repscope.frame.connection.PacketEntry;
import repscope.frame.connection.SentPacket;
import repscope.ui.controls.UiText;

/** One packet as the tab lists it, with what the client's decoder finds in it. */
record PacketRow(
    int sequence, int tick, SentPacket.Fate fate, SentPacket packet, List<PacketEntry> entries) {
  /** Whether an actor in it has this in its name. Every packet matches an empty filter. */
  boolean mentions(String filter) {
    return filter.isEmpty() || entries.stream().anyMatch(entry -> isAbout(entry, filter));
  }

  /**
   * Its entries about the actors that have this in their names; all of them for an empty filter.
   */
  List<PacketEntry> about(String filter) {
    return entries.stream().filter(entry -> filter.isEmpty() || isAbout(entry, filter)).toList();
  }

  String fateText() {
    return switch (fate) {
      case SENT -> "→ sent";
      case LOST -> "✕ lost";
      case ACKNOWLEDGED -> "✓ acknowledged";
      case ACK_LOST -> "? ack lost";
    };
  }

  private static boolean isAbout(PacketEntry entry, String filter) {
    return entry.actor() != null && UiText.contains(entry.actor(), filter);
  }
}
