package repscope.ui.panels.packets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.PacketEntry;
import repscope.frame.connection.SentPacket;

/** Reads {@link Traffic} on the simulation thread, opening each packet only once. */
final class TrafficReader {
  /** For this many ticks, the rest of a split message may still be sent. */
  private static final int SPLIT_PATIENCE = 60;

  private @Nullable ConnectionView last;
  private int source;
  private Map<Integer, PacketRow> opened = Map.of();

  /** The named client's traffic or, if it is not connected, the first one's. */
  Traffic read(Frame frame, @Nullable String client) {
    List<? extends ConnectionView> all = frame.connections();
    ConnectionView named = client == null ? null : frame.connection(client);
    ConnectionView connection = named != null || all.isEmpty() ? named : all.get(0);
    if (connection != last) {
      last = connection;
      source++;
      opened = Map.of();
    }
    List<SentPacket> packets = connection == null ? List.of() : connection.packets();
    List<PacketRow> rows = packets.stream().map(packet -> row(packet, packets, frame)).toList();
    opened = rows.stream().collect(Collectors.toMap(PacketRow::sequence, row -> row));
    List<String> clients = all.stream().map(ConnectionView::name).toList();
    String name = connection == null ? null : connection.name();
    return new Traffic(clients, name, source, reversed(rows), reversed(frame.recentRpcs()));
  }

  private PacketRow row(SentPacket packet, List<SentPacket> others, Frame frame) {
    PacketRow known = opened.get(packet.sequence());
    boolean settled =
        known != null
            && (frame.tick() - packet.tick() > SPLIT_PATIENCE
                || known.entries().stream().skip(1).allMatch(entry -> entry.actor() != null));
    List<PacketEntry> entries =
        known != null && settled ? known.entries() : frame.decode(packet, others);
    return new PacketRow(packet.sequence(), packet.tick(), packet.fate(), packet, entries);
  }

  private static <T> List<T> reversed(List<T> list) {
    List<T> copy = new ArrayList<>(list);
    Collections.reverse(copy);
    return Collections.unmodifiableList(copy);
  }
}
