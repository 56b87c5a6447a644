package repscope.ui.panels.packets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.frame.SentPacket;
import repscope.net.wire.PacketContents;
import repscope.replication.NetConnection;
import repscope.sim.Simulation;

/** Reads {@link Traffic} on the simulation thread, opening each packet only once. */
final class TrafficReader {
  /** For this many ticks, the rest of a split message may yet be sent. */
  private static final int SPLIT_PATIENCE = 60;

  private @Nullable NetConnection last;
  private int source;
  private Map<Integer, PacketRow> opened = Map.of();

  /** The named client's traffic or, if it is not connected, the first one's. */
  Traffic read(Simulation simulation, @Nullable String client) {
    List<NetConnection> all = simulation.connections();
    NetConnection named = client == null ? null : simulation.connection(client);
    NetConnection connection = named != null || all.isEmpty() ? named : all.get(0);
    if (connection != last) {
      last = connection;
      source++;
      opened = Map.of();
    }
    List<SentPacket> packets = connection == null ? List.of() : connection.packets();
    List<PacketRow> rows =
        packets.stream().map(packet -> row(packet, packets, simulation)).toList();
    opened = rows.stream().collect(Collectors.toMap(PacketRow::sequence, row -> row));
    return new Traffic(
        all.stream().map(NetConnection::name).toList(),
        connection == null ? null : connection.name(),
        source,
        reversed(rows),
        reversed(simulation.rpcLog().latest()));
  }

  private PacketRow row(SentPacket packet, List<SentPacket> others, Simulation simulation) {
    PacketRow known = opened.get(packet.sequence());
    boolean settled =
        known != null
            && (simulation.tick() - packet.tick() > SPLIT_PATIENCE
                || known.entries().stream().skip(1).allMatch(entry -> entry.actor() != null));
    return new PacketRow(
        packet.sequence(),
        packet.tick(),
        packet.fate(),
        packet,
        known != null && settled
            ? known.entries()
            : PacketContents.of(packet, others, simulation.world()));
  }

  private static <T> List<T> reversed(List<T> list) {
    List<T> copy = new ArrayList<>(list);
    Collections.reverse(copy);
    return Collections.unmodifiableList(copy);
  }
}
