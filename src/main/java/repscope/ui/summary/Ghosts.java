package repscope.ui.summary;

import java.util.BitSet;
import java.util.List;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Presence;
import repscope.model.world.Actor;

/** The destroyed actors that a client still has, because the server has not told it. */
public final class Ghosts {
  private Ghosts() {}

  /** Each actor that is a ghost on at least one client, in the order of spawning. */
  public static List<Actor> of(Frame frame) {
    BitSet ids = new BitSet();
    for (ConnectionView connection : frame.connections()) {
      for (int id : connection.ghosts()) {
        if (!ids.get(id) && frame.presence(connection, frame.world().actor(id)) == Presence.GHOST) {
          ids.set(id);
        }
      }
    }
    return ids.stream().mapToObj(frame.world()::actor).toList();
  }
}
