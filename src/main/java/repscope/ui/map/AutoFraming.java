package repscope.ui.map;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import repscope.model.scene.Scene;
import repscope.model.value.Area;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;

/** Decides what a map keeps in view until the user pans or zooms. */
public final class AutoFraming {
  private AutoFraming() {}

  /** Everything that the view shows, and every point that the scene's actors will patrol. */
  public static Consumer<MapCamera> of(Scene scene, MapView view) {
    Optional<Area> planned = planned(scene);
    return camera -> {
      camera.setTight(view.snapshot().markers().size() > MapPainter.MAX_SHAPES);
      planned.ifPresent(camera::include);
      MapView.extent(view.snapshot()).ifPresent(camera::include);
    };
  }

  private static Optional<Area> planned(Scene scene) {
    return scene.actors().stream().flatMap(AutoFraming::places).reduce(MapCamera::union);
  }

  private static Stream<Area> places(ActorDef actor) {
    Stream<Vec> points =
        Stream.concat(
            Stream.of(actor.at()).filter(at -> !at.isZero()),
            actor.patrol() == null ? Stream.empty() : actor.patrol().points().stream());
    return Stream.concat(
        points.map(at -> new Area(at.x(), at.y(), at.x(), at.y())),
        Stream.ofNullable(actor.bounds()));
  }
}
