package repscope.replication.gather;

import java.util.BitSet;
import repscope.model.value.Vec;
import repscope.model.world.Player;
import repscope.model.world.World;

/**
 * A connection as a replication system sees it. The two sets belong to the connection; a system
 * only reads them.
 */
public final class NetViewer {
  private final Player player;
  private final BitSet dormant;
  private final BitSet everSent;
  private Vec at = Vec.ZERO;

  public NetViewer(Player player, BitSet dormant, BitSet everSent) {
    this.player = player;
    this.dormant = dormant;
    this.everSent = everSent;
  }

  public Player player() {
    return player;
  }

  /** Where it views from in this tick. */
  public Vec at() {
    return at;
  }

  /** Reads its viewpoint again. */
  public void update(World world) {
    at = world.viewpoint(player);
  }

  /** Whether the actor is dormant on this connection. */
  public boolean isDormant(int actor) {
    return dormant.get(actor);
  }

  public boolean wasSent(int actor) {
    return everSent.get(actor);
  }
}
