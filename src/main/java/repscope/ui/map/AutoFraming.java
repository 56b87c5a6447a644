package repscope.ui.map;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import repscope.model.scene.Crowds;
import repscope.model.scene.Scene;
import repscope.model.value.Area;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.Zone;

/** Decides what a map keeps in view until the user pans or zooms. */
public final class AutoFraming {
  private AutoFraming() {}

  /**
   * Everything that the view shows, the walls and zones, and every point that the scene's actors
   * will patrol.
   */
  public static Consumer<MapCamera> of(Scene scene, MapView view) {
    Optional<Area> planned =
        Stream.concat(scene.actors().stream().flatMap(AutoFraming::places), geometry(scene))
            .reduce(MapCamera::union);
    boolean scenery = hasScenery(scene);
    return camera -> {
      camera.setTight(view.snapshot().markers().size() > MapPainter.MAX_SHAPES);
      planned.ifPresent(camera::include);
      if (scenery) {
        view.snapshot()
            .eyes()
            .forEach(eye -> camera.include(MapCamera.around(eye.x(), eye.y(), 0)));
      } else {
        view.snapshot().extent().ifPresent(camera::include);
      }
    };
  }

  /**
   * Whether the crowds are only a still background to actors that patrol. The frame then holds the
   * scene's listed actors and the viewers.
   */
  private static boolean hasScenery(Scene scene) {
    Crowds crowds = scene.crowds();
    return crowds.clients().isEmpty()
        && !crowds.actors().isEmpty()
        && crowds.actors().stream().allMatch(crowd -> crowd.speed() == 0)
        && scene.actors().stream().anyMatch(actor -> actor.patrol() != null);
  }

  private static Stream<Area> places(ActorDef actor) {
    Stream<Vec> start = Stream.of(actor.at()).filter(at -> !at.isZero());
    Stream<Vec> patrol = actor.patrol() == null ? Stream.empty() : actor.patrol().points().stream();
    Stream<Area> points =
        Stream.concat(start, patrol).map(at -> MapCamera.around(at.x(), at.y(), 0));
    return Stream.concat(points, Stream.ofNullable(actor.bounds()));
  }

  private static Stream<Area> geometry(Scene scene) {
    Stream<Vec> ends = scene.walls().stream().flatMap(wall -> Stream.of(wall.from(), wall.to()));
    return Stream.concat(
        ends.map(at -> MapCamera.around(at.x(), at.y(), 0)),
        scene.zones().stream().map(Zone::area));
  }
}
