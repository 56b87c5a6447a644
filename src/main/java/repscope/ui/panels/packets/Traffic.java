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
    return new Traffic(
        now.clients,
        client,
        source,
        packets.stream().map(row -> fresh.getOrDefault(row.sequence(), row)).toList(),
        rpcs);
  }

  /** An event's row in the RPC log. */
  static ReportCell.Report report(RpcEvent event) {
    ReportCell.Tone tone =
        switch (event.fate()) {
          case SENT, RAN -> ReportCell.Tone.GOOD;
          case WAITING -> ReportCell.Tone.DOUBTFUL;
          case NOT_RELEVANT -> ReportCell.Tone.PLAIN;
          case DROPPED, LOST -> ReportCell.Tone.BAD;
        };
    return new ReportCell.Report(
        tone,
        List.of(
            Integer.toString(event.tick()),
            event.actor()
                + (event.subobject() == null ? "" : "/" + event.subobject())
                + "."
                + event.name(),
            (event.reliable() ? "reliable " : "unreliable ") + UiText.of(event.kind()),
            event.client() == null
                ? ""
                : (event.kind() == RpcKind.SERVER ? "from " : "to ") + event.client()),
        UiText.of(event.fate()) + (event.detail().isEmpty() ? "" : ": " + event.detail()),
        "");
  }

  List<PacketRow> packetsAbout(String filter) {
    return packets.stream().filter(row -> row.mentions(filter)).toList();
  }

  List<RpcEvent> rpcsAbout(String filter) {
    return rpcs.stream().filter(event -> UiText.contains(event.actor(), filter)).toList();
  }
}
