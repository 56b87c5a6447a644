package repscope.ui.map;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Presence;
import repscope.model.value.Area;
import repscope.model.world.LevelGeometry;
import repscope.ui.summary.RecordedPlace;
import repscope.ui.summary.TeamColours;

/**
 * All that one map draws in one frame.
 *
 * @param eyes every viewer of every client
 * @param grid null when the graph has no grid
 * @param reach the selected actor's cull circle and cells, if it has a location
 * @param ties lines from viewers to the actors that they have
 * @param held the selected client's actors, in its colour, when there are too many for lines
 * @param mapOnly how many of the selected client's copies from the map are left out of both
 * @param beliefs the actors that the graph judges at another place than their true one
 * @param ghost the selected actor, if it is a ghost
 * @param fogFor the client from whose viewers the walls cast shadows, if any
 */
public record MapSnapshot(
    ActorMarkers markers,
    List<Viewer> eyes,
    @Nullable Grid grid,
    @Nullable CullRange reach,
    List<PresenceLine> ties,
    ActorMarkers held,
    int mapOnly,
    List<Belief> beliefs,
    @Nullable DestructionRange ghost,
    MapDetails details,
    LevelGeometry geometry,
    @Nullable String fogFor) {
  public static final MapSnapshot EMPTY =
      new MapSnapshot(ActorMarkers.NONE, List.of(), null, null, LevelGeometry.NONE);

  /** A snapshot of the world alone, which says nothing of who has what. */
  public MapSnapshot(
      ActorMarkers markers,
      List<Viewer> eyes,
      @Nullable Grid grid,
      @Nullable CullRange reach,
      LevelGeometry geometry) {
    this(
        markers,
        eyes,
        grid,
        reach,
        List.of(),
        ActorMarkers.NONE,
        0,
        List.of(),
        null,
        MapDetails.NONE,
        geometry,
        null);
  }

  /** This snapshot with the lines of the server's work, in place of the marks for who has what. */
  public MapSnapshot withWork(MapDetails.Work work) {
    return new MapSnapshot(
        markers,
        eyes,
        grid,
        reach,
        List.of(),
        ActorMarkers.NONE,
        0,
        beliefs,
        ghost,
        new MapDetails(details.abilities(), details.hits(), details.carried(), work),
        geometry,
        fogFor);
  }

  /** This snapshot with no team's colours, so that a layer can give colour another meaning. */
  public MapSnapshot uncoloured() {
    return new MapSnapshot(
        markers.uncoloured(),
        eyes.stream()
            .map(
                eye ->
                    new Viewer(
                        eye.client, eye.x, eye.y, TeamColours.NONE, eye.cell, eye.number, eye.yaw))
            .toList(),
        grid,
        reach,
        ties,
        ActorMarkers.NONE,
        0,
        beliefs,
        ghost,
        details,
        geometry,
        fogFor);
  }

  /** This snapshot on another grid, or on none. */
  public MapSnapshot withGrid(@Nullable Grid other) {
    return new MapSnapshot(
        markers, eyes, other, reach, ties, held, mapOnly, beliefs, ghost, details, geometry,
        fogFor);
  }

  /** The smallest area that contains every placed actor, every viewer and every believed place. */
  public Optional<Area> extent() {
    Stream<Area> viewers = eyes.stream().map(eye -> MapCamera.around(eye.x(), eye.y(), 0));
    Stream<Area> believed =
        beliefs.stream()
            .map(belief -> belief.place().at())
            .map(at -> MapCamera.around(at.x(), at.y(), 0));
    return Stream.of(markers.extent().stream(), viewers, believed)
        .flatMap(areas -> areas)
        .reduce(MapCamera::union);
  }

  /** A grid's geometry. */
  public record Grid(double cellSize, double biasX, double biasY) {}

  /**
   * One viewer of a client, and the cell that it gathers from.
   *
   * @param number 1 for the first viewer, and more for those of a split screen
   * @param yaw degrees from +X toward +Y, or null if the direction is not known
   */
  public record Viewer(
      String client,
      double x,
      double y,
      int colour,
      @Nullable Area cell,
      int number,
      @Nullable Double yaw) {
    /** A client's only viewer, whose direction is not known. */
    public Viewer(String client, double x, double y, int colour, @Nullable Area cell) {
      this(client, x, y, colour, cell, 1, null);
    }

    String label() {
      return number == 1 ? client : client + " (viewer " + number + ")";
    }
  }

  /** An actor's recorded location, its cull distance (0 for none), and the cells that it is in. */
  public record CullRange(double x, double y, double cullDistance, @Nullable Area cells) {}

  /** A client that has an actor, which is at {@code x}, {@code y}. The viewer is its nearest. */
  public record PresenceLine(Viewer viewer, double x, double y, Presence presence) {}

  /** An actor that is at {@code x}, {@code y}, and the place that the graph believes. */
  public record Belief(String actor, double x, double y, RecordedPlace place) {}

  /** Where a ghost's actor was destroyed, and how near a viewer must come to be told. */
  public record DestructionRange(double x, double y, double distance) {}
}
