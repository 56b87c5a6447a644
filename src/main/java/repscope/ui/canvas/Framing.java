package repscope.ui.canvas;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import repscope.sim.Scene;
import repscope.world.ActorDef;
import repscope.world.Area;
import repscope.world.Vec;

/** Decides what a map keeps in view until the user takes over. */
public final class Framing {
  private Framing() {}

  /**
   * All that the view shows, and from the start every place that the scene's actors will patrol.
   */
  public static Consumer<Camera> of(Scene scene, MapView view) {
    Optional<Area> planned = planned(scene);
    return camera -> {
      camera.setTight(view.snapshot().dots().size() > MapPainter.MAX_SHAPES);
      planned.ifPresent(camera::include);
      MapView.extent(view.snapshot()).ifPresent(camera::include);
    };
  }

  private static Optional<Area> planned(Scene scene) {
    return scene.actors().stream().flatMap(Framing::places).reduce(Camera::union);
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
