package repscope.testing;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import repscope.frame.LogNodeText;
import repscope.replication.channel.NetConnection;
import repscope.sim.Simulation;

/** Everything that a tick put on the wire or reported, as text, for comparing two runs. */
public final class Fingerprint {
  private Fingerprint() {}

  /** The bytes sent to the client in the latest tick. */
  public static String bytes(NetConnection connection) {
    return connection.newPackets().stream()
        .map(packet -> HexFormat.of().formatHex(packet.bytes()))
        .collect(Collectors.joining(" "));
  }

  public static String of(Simulation sim) {
    StringBuilder text =
        new StringBuilder(LogNodeText.of(sim.replication().describe()))
            .append(sim.cost())
            .append(sim.problems().at(sim.tick()))
            .append(sim.rpcs());
    for (NetConnection connection : sim.connections()) {
      text.append('\n')
          .append(bytes(connection))
          .append(connection.candidates())
          .append(connection.client().rpcs());
      connection
          .client()
          .replicas()
          .forEach(
              replica ->
                  text.append(
                      List.of(
                          replica.name(),
                          replica.at(),
                          replica.tags(),
                          replica.properties(),
                          replica.subobjects())));
    }
    return text.toString();
  }
}
