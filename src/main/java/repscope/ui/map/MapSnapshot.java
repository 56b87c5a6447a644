package repscope.ui.map;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Presence;
import repscope.model.value.Area;

/**
 * All that one map draws in one frame.
 *
 * @param eyes the clients' viewers
 * @param grid null when the graph has no grid
 * @param reach the selected actor's cull circle and cells, if it has a location
 * @param ties lines from viewers to the actors that they have
 * @param held the selected client's actors, in its colour, when there are too many for lines
 */
public record MapSnapshot(
    ActorMarkers markers,
    List<Viewer> eyes,
    @Nullable Grid grid,
    @Nullable CullRange reach,
    List<PresenceLine> ties,
    ActorMarkers held) {
  public static final MapSnapshot EMPTY =
      new MapSnapshot(ActorMarkers.NONE, List.of(), null, null, List.of(), ActorMarkers.NONE);

  /** The smallest area that contains every placed actor and every viewer. */
  public Optional<Area> extent() {
    Stream<Area> viewers = eyes.stream().map(eye -> MapCamera.around(eye.x(), eye.y(), 0));
    return Stream.concat(markers.extent().stream(), viewers).reduce(MapCamera::union);
  }

  /** A grid's geometry. */
  public record Grid(double cellSize, double biasX, double biasY) {}

  /** A client's viewer, and the cell that it gathers from. */
  public record Viewer(String client, double x, double y, int colour, @Nullable Area cell) {}

  /** An actor's recorded location, its cull distance (0 for none), and the cells that it is in. */
  public record CullRange(double x, double y, double cullDistance, @Nullable Area cells) {}

  /** A client that has an actor, which is at {@code x}, {@code y}. */
  public record PresenceLine(Viewer viewer, double x, double y, Presence presence) {}
}
