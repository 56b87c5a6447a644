package repscope.ui.summary;

import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.WorldView;

/** A client as the server knows it. {@code pawn} is null unless it has a living one. */
public record ClientSummary(
    String name, @Nullable String team, int colour, @Nullable String pawn, boolean connected) {
  /** The named client's summary, or null if there is no such client. */
  public static @Nullable ClientSummary of(Frame frame, @Nullable String name) {
    WorldView world = frame.world();
    Player player = name == null ? null : world.players().find(name);
    if (player == null) {
      return null;
    }
    int colour = new TeamColours(frame.scene()).ofClient(player);
    String pawn = player.pawn() == Actor.NONE ? null : world.actor(player.pawn()).name();
    return new ClientSummary(player.name(), player.team(), colour, pawn, player.connected());
  }
}
