package repscope.model.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.util.CommandException;

/** The clients that a server knows, for reading. */
public interface PlayersView {
  Player get(int index);

  /** Every client that has not been removed, in the order in which they were declared. */
  List<Player> all();

  /** The connected clients, in the order in which they joined. */
  List<Player> connected();

  @Nullable Player find(String name);

  /** The named client, or a {@link CommandException}. */
  default Player require(String name) {
    Player player = find(name);
    if (player == null) {
      throw new CommandException("there is no client " + name);
    }
    return player;
  }
}
