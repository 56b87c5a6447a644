package repscope.ui.panels.servermap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.PacketEntry;
import repscope.frame.connection.PacketFlight;
import repscope.frame.connection.RpcEvent;
import repscope.frame.connection.SentPacket;
import repscope.model.value.RpcKind;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.ui.map.MapCapture;
import repscope.ui.session.Selection;
import repscope.ui.summary.TeamColours;

/** The messages that are between the server and the clients in one tick. */
record InFlight(int tick, List<Message> messages) {
  static final InFlight NONE = new InFlight(0, List.of());

  /** How many ticks the mark of a loss, or of an RPC that has arrived, stays on the map. */
  static final int LINGER = 5;

  /** With more connections than this, only the selected client's messages are shown. */
  private static final int MAX_CONNECTIONS = 8;

  private static final int MAX_MESSAGES = 200;

  /** How a message's way ends. */
  enum End {
    ARRIVES,
    /** The link loses its packet. */
    LOST,
    /** The server, or the client on arrival, discards the RPC. */
    DROPPED
  }

  /**
   * A send or an RPC, on its way from its actor to a client's viewer.
   *
   * @param from null if the actor has no location
   * @param rpc the RPC's name, or null for a send
   */
  record Message(
      String client,
      int colour,
      String actor,
      @Nullable Vec from,
      Vec to,
      @Nullable String rpc,
      int sentAt,
      int arrivesAt,
      End end) {
    /**
     * How much of the way lies behind it at a time in ticks. It leaves as its tick starts, and
     * arrives as its last tick ends.
     */
    double progress(double time) {
      return (time - sentAt) / (arrivesAt - sentAt + 1);
    }
  }

  static InFlight read(Frame frame, Selection.Picked picked) {
    TeamColours colours = new TeamColours(frame.scene());
    List<Message> messages = new ArrayList<>();
    List<RpcEvent> dropped =
        frame.recentRpcs().stream()
            .filter(
                call ->
                    call.fate() == RpcEvent.Fate.DROPPED
                        && call.kind() != RpcKind.SERVER
                        && call.tick() >= frame.tick() - LINGER)
            .toList();
    for (ConnectionView connection : frame.connections()) {
      if (frame.connections().size() > MAX_CONNECTIONS
          && !connection.name().equals(picked.client())) {
        continue;
      }
      int colour = colours.ofClient(connection.player());
      List<PacketFlight> flights = connection.flights(frame.tick() - LINGER);
      List<SentPacket> packets = flights.stream().map(PacketFlight::packet).toList();
      for (PacketFlight flight : flights) {
        End end = flight.isLost() ? End.LOST : End.ARRIVES;
        Set<String> sent = new HashSet<>();
        for (PacketEntry entry : frame.decode(flight.packet(), packets)) {
          String name = entry.actor();
          boolean shown =
              name != null
                  && (entry.rpc() != null
                      || ((flight.isLost() || flight.arrivesAt() >= frame.tick())
                          && sent.add(name)));
          Actor actor = name != null && shown ? frame.world().find(name) : null;
          if (actor != null) {
            messages.add(
                message(
                    connection,
                    colour,
                    actor,
                    entry.rpc(),
                    flight.packet().tick(),
                    flight.arrivesAt(),
                    end));
          }
        }
      }
      for (RpcEvent call : dropped) {
        if (connection.name().equals(call.client())) {
          messages.add(
              message(
                  connection,
                  colour,
                  frame.world().actor(call.actorId()),
                  call.name(),
                  call.tick(),
                  call.tick(),
                  End.DROPPED));
        }
      }
    }
    // If there are too many, the ordinary sends of other actors are left out first.
    messages.sort(
        Comparator.comparing((Message message) -> message.rpc() == null)
            .thenComparing(message -> !message.actor().equals(picked.actor()))
            .thenComparing(message -> message.end() == End.ARRIVES));
    return new InFlight(frame.tick(), messages.stream().limit(MAX_MESSAGES).toList());
  }

  private static Message message(
      ConnectionView connection,
      int colour,
      Actor actor,
      @Nullable String rpc,
      int sentAt,
      int arrivesAt,
      End end) {
    return new Message(
        connection.name(),
        colour,
        actor.name(),
        MapCapture.isPlaceless(actor.type()) ? null : actor.at(),
        connection.nearestViewer(actor.at()).at(),
        rpc,
        sentAt,
        arrivesAt,
        end);
  }
}
