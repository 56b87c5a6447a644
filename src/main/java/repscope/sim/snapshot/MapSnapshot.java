package repscope.sim.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.net.Presence;
import repscope.world.Area;

/**
 * All that one map draws in one frame.
 *
 * @param grid null when the graph has no grid
 * @param reach the selected actor's cull circle and cells, if it has a place
 * @param ties lines from viewers to the actors that they have
 * @param held what the selected client has, in its colour, when that is too much for lines
 */
public record MapSnapshot(
    Dots dots,
    List<Eye> eyes,
    @Nullable Lattice grid,
    @Nullable Reach reach,
    List<Tie> ties,
    Dots held) {
  public static final MapSnapshot EMPTY =
      new MapSnapshot(Dots.NONE, List.of(), null, null, List.of());

  public MapSnapshot(
      Dots dots, List<Eye> eyes, @Nullable Lattice grid, @Nullable Reach reach, List<Tie> ties) {
    this(dots, eyes, grid, reach, ties, Dots.NONE);
  }

  /** A grid's geometry. */
  public record Lattice(double cellSize, double biasX, double biasY) {}

  /** A client's viewer, and the cell that it gathers from. */
  public record Eye(String client, double x, double y, int colour, @Nullable Area cell) {}

  /**
   * Where the server takes an actor to be, its cull distance (0 for none), and the cells it is in.
   */
  public record Reach(double x, double y, double cullDistance, @Nullable Area cells) {}

  /** A client that has an actor, which is at {@code x}, {@code y}. */
  public record Tie(Eye eye, double x, double y, Presence presence) {}
}
