package repscope.ui.panels.packets;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.RpcEvent;
import repscope.model.value.RpcKind;
import repscope.ui.controls.ReportCell;
import repscope.ui.controls.UiText;

/**
 * One connection's latest packets, and the RPC log, newest first.
 *
 * @param client the connection shown, or null if there is none
 * @param source changes when the packets are of another connection, or of another run
 */
record Traffic(
    List<String> clients,
    @Nullable String client,
    int source,
    List<PacketRow> packets,
    List<RpcEvent> rpcs) {
  static final Traffic NONE = new Traffic(List.of(), null, 0, List.of(), List.of());

  /** These same rows, with the latest fate of each packet. */
  Traffic heldAgainst(Traffic now) {
    Map<Integer, PacketRow> fresh =
        now.packets.stream().collect(Collectors.toMap(PacketRow::sequence, row -> row));
    List<PacketRow> rows =
        packets.stream().map(row -> fresh.getOrDefault(row.sequence(), row)).toList();
    return new Traffic(now.clients, client, source, rows, rpcs);
  }

  Traffic withRpcs(List<RpcEvent> other) {
    return new Traffic(clients, client, source, packets, other);
  }

  /** An event's row in the RPC log. */
  static ReportCell.Report report(RpcEvent event) {
    ReportCell.Tone tone =
        switch (event.fate()) {
          case SENT, RAN -> ReportCell.Tone.GOOD;
          case WAITING, QUEUED -> ReportCell.Tone.DOUBTFUL;
          case NOT_RELEVANT -> ReportCell.Tone.PLAIN;
          case DROPPED, LOST -> ReportCell.Tone.BAD;
        };
    String subobject = event.subobject() == null ? "" : "/" + event.subobject();
    String call = event.actor() + subobject + "." + event.name();
    String kind = (event.reliable() ? "reliable " : "unreliable ") + UiText.of(event.kind());
    String direction = event.kind() == RpcKind.SERVER ? "from " : "to ";
    String party = event.client() == null ? "" : direction + event.client();
    String fate = UiText.of(event.fate()) + (event.detail().isEmpty() ? "" : ": " + event.detail());
    return new ReportCell.Report(
        tone, List.of(Integer.toString(event.tick()), call, kind, party), fate, "");
  }

  List<PacketRow> packetsAbout(String filter) {
    return packets.stream().filter(row -> row.mentions(filter)).toList();
  }

  List<RpcEvent> rpcsAbout(String filter) {
    return rpcs.stream().filter(event -> UiText.contains(event.actor(), filter)).toList();
  }
}
