package repscope.ui.panels.stages;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import repscope.model.value.Vec;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.map.ActorMarkers;
import repscope.ui.map.LabelPlacer;
import repscope.ui.map.MapCamera;
import repscope.ui.map.MapLayer;
import repscope.ui.panels.stages.StageResult.Fate;
import repscope.ui.panels.stages.StageResult.Standing;
import repscope.ui.session.Selection;

/**
 * Dims the server map, highlights the actors that pass a stage, and labels the others with their
 * reasons.
 */
final class StageLayer implements MapLayer {
  /** More labels than this would hide the map. Zooming in shows the others. */
  private static final int MAX_LABELS = 40;

  private static final int MOST_LARGE_MARKS = 150;

  private static final int MOST_KEPT_CLEAR = 2_000;
  private static final String KEYS = "F3: next stage. Shift+F3: back. Esc: leave.";

  private record Spot(Fate fate, double x, double y) {}

  private final Selection selection;
  private final Consumer<Vec> looksAt;
  private final Map<String, Fate> fates = new HashMap<>();

  /** Whether the stages are being shown. */
  boolean active;

  /** Whether the panel is out of view, so that the map must say which keys work. */
  boolean alone;

  private StageResult result = StageResult.NONE;

  /** Whether only some of the actors that drop out at this stage are known. */
  private boolean sampled;

  StageLayer(Selection selection, Consumer<Vec> looksAt) {
    this.selection = selection;
    this.looksAt = looksAt;
  }

  void show(StageResult sheet) {
    result = sheet;
    sampled = sheet.isSampled();
    fates.clear();
    sheet.fates().forEach(fate -> fates.putIfAbsent(fate.actor(), fate));
  }

  @Override
  public void paint(Surface surface) {
    if (surface.client() != null || !active) {
      return;
    }
    if (result.counts().isEmpty()) {
      paintCaption(surface, "No turn to show. Select a connected client and run a tick.");
      return;
    }
    MapCamera camera = surface.camera();
    looksAt.accept(
        new Vec(camera.worldX(camera.width() / 2), camera.worldY(camera.height() / 2), 0));
    Palette palette = surface.palette();
    Pen pen = surface.pen();
    pen.box(palette.get(Ink.MAP, 0.6), 0, 0, camera.width(), camera.height());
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
    double r = palette.em() * (crowded ? 0.14 : 0.5);
    pen.g().setLineWidth(crowded ? 1 : 2);
    // In a crowd, crosses on only a sample would make one area of the map look special.
    if (!(crowded && sampled)) {
      standing(spots, Standing.DROPS_HERE)
          .forEach(spot -> pen.cross(Ink.DANGER, spot.x, spot.y, r));
    }
    // Survivors get discs, so that they differ from the crosses in shape as well as colour.
    List<Spot> lit = standing(spots, Standing.SURVIVES);
    for (Spot spot : lit) {
      pen.disc(palette.get(Ink.HAS, 0.25), spot.x, spot.y, 1.7 * r);
      pen.disc(palette.get(Ink.HAS), spot.x, spot.y, r);
    }
    paintCaption(surface, result.heading());
    LabelPlacer labels = surface.labels();
    lit.stream()
        .limit(MOST_KEPT_CLEAR)
        .forEach(spot -> labels.reserve(spot.x - r, spot.y - r, 2 * r, 2 * r));
    for (Spot spot : labelled(spots)) {
      labels.beside(spot.fate.note(), spot.x, spot.y, r + 5, palette.get(ink(spot.fate)));
    }
  }

  /** Names the stage at the top of the map. */
  private void paintCaption(Surface surface, String heading) {
    Palette palette = surface.palette();
    Pen pen = surface.pen();
    double em = palette.em();
    double room = surface.camera().width() - 2 * em;
    List<String> lines =
        alone
            ? Stream.of(
                    heading,
                    result.counts().isEmpty() ? KEYS : result.phase().summary(result.legacy()),
                    KEYS)
                .distinct()
                .toList()
            : List.of(heading);
    double width =
        Math.min(room, lines.stream().mapToDouble(palette::width).max().orElseThrow()) + em;
    double height = (1.4 * lines.size() + 0.4) * em;
    double x = Math.rint((surface.camera().width() - width) / 2);
    double y = Math.rint(0.4 * em);
    pen.box(palette.get(Ink.SURFACE, 0.94), x, y, width, height);
    pen.box(Ink.ACCENT, x, y, 3, height);
    for (int i = 0; i < lines.size(); i++) {
      pen.text(
          i == 0 ? Ink.TEXT : Ink.MUTED,
          lines.get(i),
          x + em / 2 + 1,
          y + (1.4 * i + 0.9) * em,
          room);
    }
    surface.labels().reserve(x, y, width, height);
  }

  private static List<Spot> standing(List<Spot> spots, Standing standing) {
    return spots.stream().filter(spot -> spot.fate.standing() == standing).toList();
  }

  /** The spots that get a label: first the selected actor, then those that drop out here. */
  private List<Spot> labelled(List<Spot> spots) {
    Comparator<Spot> order =
        Comparator.comparing((Spot spot) -> !spot.fate.actor().equals(selection.actor()))
            .thenComparing(spot -> spot.fate.standing() != Standing.DROPS_HERE)
            .thenComparing(spot -> spot.fate.standing());
    return spots.stream()
        .filter(spot -> !spot.fate.note().isEmpty())
        .sorted(order)
        .limit(MAX_LABELS)
        .toList();
  }

  private static Ink ink(Fate fate) {
    return switch (fate.standing()) {
      case SURVIVES -> Ink.HAS;
      case DROPS_HERE -> Ink.DANGER;
      case DROPPED_EARLIER -> Ink.MUTED;
    };
  }
}
