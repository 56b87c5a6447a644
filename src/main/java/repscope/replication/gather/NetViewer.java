package repscope.replication.gather;

import java.util.List;
import repscope.model.value.Vec;
import repscope.model.world.Player;
import repscope.model.world.Viewpoint;
import repscope.model.world.World;

/** A connection as a replication system sees it: its client, its viewers and its state. */
public final class NetViewer {
  private final Player player;
  private final ConnectionState state;
  private List<Viewpoint> viewpoints;
  private Vec at;
  private boolean single;

  public NetViewer(Player player, ConnectionState state, World world) {
    this.player = player;
    this.state = state;
    update(world);
  }

  public Player player() {
    return player;
  }

  public ConnectionState state() {
    return state;
  }

  /** Each of its viewers in this tick. There is at least one. */
  public List<Viewpoint> viewpoints() {
    return viewpoints;
  }

  /** Where its first viewer is. */
  public Vec at() {
    return at;
  }

  /** Whether it has one viewer, whose view target is the pawn. Faster code relies on that. */
  public boolean isSingle() {
    return single;
  }

  /** Reads its viewpoints again. */
  public void update(World world) {
    viewpoints = List.copyOf(world.viewpoints(player));
    at = viewpoints.get(0).at();
    single = viewpoints.size() == 1 && viewpoints.get(0).target() == player.pawn();
  }

  public boolean isViewTarget(int actor) {
    if (single) {
      return actor == player.pawn();
    }
    for (Viewpoint viewpoint : viewpoints) {
      if (viewpoint.target() == actor) {
        return true;
      }
    }
    return false;
  }

  /** The viewer that is nearest to the point; the first, if several are. */
  public Viewpoint nearest(Vec point) {
    Viewpoint nearest = viewpoints.get(0);
    for (int i = 1; i < viewpoints.size(); i++) {
      if (viewpoints.get(i).at().distance(point) < nearest.at().distance(point)) {
        nearest = viewpoints.get(i);
      }
    }
    return nearest;
  }

  /** Whether the actor is dormant on this connection. */
  public boolean isDormant(int actor) {
    return state.isDormant(actor);
  }
}
