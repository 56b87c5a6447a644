package repscope.frame.connection;

/**
 * A packet's way from the server to the client.
 *
 * @param arrivesAt the tick at whose end the client reads it; for a lost packet, the tick that the
 *     link's latency gives
 */
public record PacketFlight(SentPacket packet, int arrivesAt) {
  public boolean isLost() {
    return packet.fate() == SentPacket.Fate.LOST;
  }
}
