package repscope.ui.map;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;
import repscope.ui.controls.Palette.Ink;

/** Draws the places that the graph believes, each with a dotted line to the actor's true place. */
final class BeliefPainter extends SurfacePainter {
  private static final double RADIUS = 0.42;
  private final @Nullable String selected;

  BeliefPainter(MapLayer.Surface surface, @Nullable String selected) {
    super(surface);
    this.selected = selected;
  }

  void paint() {
    double r = palette.em() * RADIUS;
    for (MapSnapshot.Belief belief : snapshot.beliefs()) {
      double x = camera.x(belief.place().at().x());
      double y = camera.y(belief.place().at().y());
      g.setStroke(palette.get(Ink.STALE, belief.actor().equals(selected) ? 1 : 0.45));
      g.setLineWidth(1.2);
      dashedLine(x, y, camera.x(belief.x()), camera.y(belief.y()), 1, 4);
      pen.ring(palette.get(Ink.STALE), 1.2, x, y, r);
      g.strokeLine(x - 1.6 * r, y, x + 1.6 * r, y);
      g.strokeLine(x, y - 1.6 * r, x, y + 1.6 * r);
      labels.reserve(x - r, y - r, 2 * r, 2 * r);
    }
  }

  /** Labels each place once, as many actors share the origin. */
  void names() {
    Map<Vec, List<String>> places = new LinkedHashMap<>();
    snapshot
        .beliefs()
        .forEach(
            belief ->
                places
                    .computeIfAbsent(belief.place().at(), at -> new ArrayList<>())
                    .add(belief.actor()));
    places.forEach(
        (at, actors) -> {
          String first = actors.contains(selected) ? selected : actors.get(0);
          String others = actors.size() == 1 ? "" : " +" + (actors.size() - 1);
          label("believed: " + first + others, at.x(), at.y(), palette.get(Ink.STALE));
        });
  }

  /** What the believed place at the pixel means, or null if there is none. */
  static @Nullable String describe(
      MapSnapshot snapshot, MapCamera camera, double x, double y, double radius) {
    List<MapSnapshot.Belief> here =
        snapshot.beliefs().stream()
            .filter(
                belief ->
                    Math.hypot(
                            camera.x(belief.place().at().x()) - x,
                            camera.y(belief.place().at().y()) - y)
                        < radius)
            .toList();
    if (here.isEmpty()) {
      return null;
    }
    String names = here.stream().map(MapSnapshot.Belief::actor).collect(Collectors.joining(", "));
    return names + ": judged as if it were here. " + here.get(0).place().cause();
  }
}
