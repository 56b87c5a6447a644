package repscope.ui.panels.stages;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.map.ActorMarkers;
import repscope.ui.map.MapCamera;
import repscope.ui.map.MapLayer;
import repscope.ui.panels.stages.StageResult.Fate;
import repscope.ui.panels.stages.StageResult.Standing;

/**
 * Dims the server map, highlights the actors that pass a stage, and labels the others with their
 * reasons.
 */
final class StageLayer implements MapLayer {
  /** More labels than this would hide the map. Zooming in shows the others. */
  private static final int MAX_LABELS = 40;

  private static final int MOST_LARGE_MARKS = 150;

  private static final int MOST_KEPT_CLEAR = 2_000;

  private record Spot(Fate fate, double x, double y) {}

  private final BooleanSupplier active;
  private final Supplier<@Nullable String> selected;
  private final Consumer<Vec> looksAt;
  private Map<String, Fate> fates = Map.of();

  /** Whether only some of the actors that drop out at this stage are known. */
  private boolean sampled;

  StageLayer(BooleanSupplier active, Supplier<@Nullable String> selected, Consumer<Vec> looksAt) {
    this.active = active;
    this.selected = selected;
    this.looksAt = looksAt;
  }

  void show(StageResult sheet) {
    sampled = sheet.isSampled();
    fates =
        sheet.fates().stream()
            .collect(Collectors.toMap(Fate::actor, fate -> fate, (first, other) -> first));
  }

  @Override
  public void paint(Surface surface) {
    if (surface.client() != null || fates.isEmpty() || !active.getAsBoolean()) {
      return;
    }
    MapCamera camera = surface.camera();
    looksAt.accept(
        new Vec(camera.worldX(camera.width() / 2), camera.worldY(camera.height() / 2), 0));
    GraphicsContext g = surface.g();
    g.setFill(surface.palette().get(Ink.MAP, 0.6));
    g.fillRect(0, 0, camera.width(), camera.height());
    List<Spot> spots = new ArrayList<>();
    ActorMarkers markers = surface.snapshot().markers();
    for (int i = 0; i < markers.size(); i++) {
      double x = camera.x(markers.x(i));
      double y = camera.y(markers.y(i));
      Fate fate = markers.hasPlace(i) && camera.sees(x, y, 0) ? fates.get(markers.name(i)) : null;
      if (fate != null) {
        spots.add(new Spot(fate, x, y));
      }
    }
    boolean crowded = spots.size() > MOST_LARGE_MARKS;
    double r = surface.palette().em() * (crowded ? 0.14 : 0.5);
    g.setLineWidth(crowded ? 1 : 2);
    // In a crowd, crosses on only a sample would make one area of the map look special.
    if (!(crowded && sampled)) {
      spots.stream()
          .filter(spot -> spot.fate.standing() == Standing.DROPS_HERE)
          .forEach(spot -> mark(surface, spot, r));
    }
    List<Spot> lit =
        spots.stream().filter(spot -> spot.fate.standing() == Standing.SURVIVES).toList();
    lit.forEach(spot -> mark(surface, spot, r));
    lit.stream()
        .limit(MOST_KEPT_CLEAR)
        .forEach(spot -> surface.labels().reserve(spot.x - r, spot.y - r, 2 * r, 2 * r));
    String first = selected.get();
    spots.stream()
        .filter(spot -> !spot.fate.note().isEmpty())
        .sorted(
            Comparator.comparing((Spot spot) -> !spot.fate.actor().equals(first))
                .thenComparing(spot -> spot.fate.standing() != Standing.DROPS_HERE)
                .thenComparing(spot -> spot.fate.standing()))
        .limit(MAX_LABELS)
        .forEach(
            spot ->
                surface
                    .labels()
                    .beside(spot.fate.note(), spot.x, spot.y, r + 5, ink(surface, spot)));
  }

  /** A disc or a cross, so that they differ in shape as well as colour. */
  private static void mark(Surface surface, Spot spot, double r) {
    GraphicsContext g = surface.g();
    if (spot.fate.standing() == Standing.SURVIVES) {
      g.setFill(surface.palette().get(Ink.HAS, 0.25));
      g.fillOval(spot.x - 1.7 * r, spot.y - 1.7 * r, 3.4 * r, 3.4 * r);
      g.setFill(ink(surface, spot));
      g.fillOval(spot.x - r, spot.y - r, 2 * r, 2 * r);
    } else {
      g.setStroke(ink(surface, spot));
      g.strokeLine(spot.x - r, spot.y - r, spot.x + r, spot.y + r);
      g.strokeLine(spot.x - r, spot.y + r, spot.x + r, spot.y - r);
    }
  }

  private static Color ink(Surface surface, Spot spot) {
    return surface
        .palette()
        .get(
            switch (spot.fate.standing()) {
              case SURVIVES -> Ink.HAS;
              case DROPS_HERE -> Ink.DANGER;
              case DROPPED_EARLIER -> Ink.MUTED;
            });
  }
}
