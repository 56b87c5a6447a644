package repscope.ui.map;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.UiText;
import repscope.util.Names;

/** Draws running abilities, hits, and what each copy carries. */
final class DetailPainter extends SurfacePainter {
  private static final int MAX_ITEMS = 6;

  private final MapDetails details = snapshot.details();
  private final double em = palette.em();
  private final double row = Math.rint(em * 1.3);

  DetailPainter(MapLayer.Surface surface) {
    super(surface);
  }

  /** Draws what lies under the actors. */
  void circles() {
    for (MapDetails.Hit hit : details.hits()) {
      double x = camera.x(hit.centre().x());
      double y = camera.y(hit.centre().y());
      double radius = hit.radius() * camera.scale();
      double strength = 0.35 + 0.65 * hit.freshness();
      if (radius < 1e4) {
        pen.disc(palette.get(Ink.DANGER, 0.1 * strength), x, y, radius);
        pen.ring(palette.get(Ink.DANGER, strength), 1.5, x, y, radius);
      }
      for (MapDetails.Target target : hit.targets()) {
        burst(camera.x(target.x()), camera.y(target.y()), palette.get(Ink.DANGER, strength));
      }
    }
    for (MapDetails.Ability ability : details.abilities()) {
      double radius = ability.reach() * camera.scale();
      if (radius > 0 && radius < 1e4) {
        g.setLineDashes(3, 4);
        pen.ring(
            palette.get(Ink.DANGER, 0.5), 1, camera.x(ability.x()), camera.y(ability.y()), radius);
        g.setLineDashes((double[]) null);
      }
    }
  }

  /**
   * Draws the cards and captions. Unless {@code roomy}, only the selected copy lists what it
   * carries.
   */
  void cards(@Nullable String selected, boolean roomy) {
    Map<String, List<MapDetails.Ability>> byActor = new LinkedHashMap<>();
    details
        .abilities()
        .forEach(
            ability ->
                byActor.computeIfAbsent(ability.actor(), key -> new ArrayList<>()).add(ability));
    byActor.values().forEach(this::abilities);
    details.carried().stream()
        .filter(copy -> roomy || copy.actor().equals(selected))
        .forEach(this::carried);
  }

  /** Names the hits. Call it after the actors have their names. */
  void captions() {
    for (MapDetails.Hit hit : details.hits()) {
      Color ink = palette.get(Ink.DANGER);
      hit.targets()
          .forEach(target -> label("hit by " + hit.ability(), target.x(), target.y(), ink));
      String text =
          "radius " + Names.figure(hit.radius()) + (hit.targets().isEmpty() ? ", hit nobody" : "");
      Stream.of(new Point2D(-1, 0), new Point2D(1, 0), new Point2D(0, 1), new Point2D(0, -1))
          .map(
              side ->
                  side.multiply(hit.radius() * camera.scale())
                      .add(camera.x(hit.centre().x()), camera.y(hit.centre().y())))
          .filter(edge -> camera.sees(edge.getX(), edge.getY(), -em))
          .findFirst()
          .ifPresent(edge -> labels.beside(text, edge.getX(), edge.getY(), 4, ink));
    }
  }

  private void burst(double x, double y, Color colour) {
    g.setStroke(colour);
    g.setLineWidth(2);
    for (int ray = 0; ray < 8; ray++) {
      double dx = Math.cos((ray + 0.5) * Math.PI / 4) * em;
      double dy = Math.sin((ray + 0.5) * Math.PI / 4) * em;
      g.strokeLine(x + 0.7 * dx, y + 0.7 * dy, x + 1.05 * dx, y + 1.05 * dy);
    }
  }

  /**
   * One card for all that run on an actor: a line and a bar for each, and a line for each open
   * window.
   */
  private void abilities(List<MapDetails.Ability> all) {
    List<MapDetails.Ability> running = all.stream().limit(3).toList();
    double width = 0;
    double height = 2;
    for (MapDetails.Ability ability : running) {
      // The room for the time is fixed, so that the card keeps its size while it counts down.
      width =
          Math.max(
              width,
              palette.width(ability.name())
                  + em * 0.6
                  + Math.max(palette.width("00 ticks"), palette.width(time(ability))));
      for (String window : ability.windows()) {
        width = Math.max(width, palette.width(open(window)));
      }
      height += row * (1 + ability.windows().size()) + 4;
    }
    Rectangle2D box = card(running.get(0).x(), running.get(0).y(), width + 10, height, Ink.ACCENT);
    if (box == null) {
      return;
    }
    double left = box.getMinX() + 5;
    double y = box.getMinY() + 1;
    for (MapDetails.Ability ability : running) {
      pen.text(Ink.TEXT, ability.name(), left, y + row / 2);
      pen.text(Ink.MUTED, time(ability), left + width - palette.width(time(ability)), y + row / 2);
      pen.box(Ink.GRID, left, y + row, width, 2);
      pen.box(Ink.ACCENT, left, y + row, width * ability.shareLeft(), 2);
      y += row + 4;
      for (String window : ability.windows()) {
        pen.text(Ink.HAS, open(window), left, y + row / 2 - 1);
        y += row;
      }
    }
  }

  private static String time(MapDetails.Ability ability) {
    Integer left = ability.ticksLeft();
    return left == null ? "no end" : UiText.count(left, "tick");
  }

  private static String open(String window) {
    return "● " + window;
  }

  private void carried(MapDetails.Carried copy) {
    List<String> names = copy.subobjects();
    List<String> items = new ArrayList<>(names.subList(0, Math.min(MAX_ITEMS, names.size())));
    if (names.size() > MAX_ITEMS) {
      items.add("+" + (names.size() - MAX_ITEMS));
    }
    List<String> lines = new ArrayList<>();
    double limit = Math.min(camera.width() - 14, 11 * em);
    for (String item : items) {
      int last = lines.size() - 1;
      if (last >= 0 && palette.width(lines.get(last) + " · " + item) <= limit) {
        lines.set(last, lines.get(last) + " · " + item);
      } else {
        lines.add(item);
      }
    }
    double width = lines.stream().mapToDouble(palette::width).max().orElseThrow();
    Rectangle2D box = card(copy.x(), copy.y(), width + 10, row * lines.size() + 2, Ink.FAINT);
    for (int i = 0; box != null && i < lines.size(); i++) {
      pen.text(Ink.TEXT, lines.get(i), box.getMinX() + 5, box.getMinY() + 1 + row * (i + 0.5));
    }
  }

  /**
   * Draws an empty card that is tied to a world location, and returns its box; null if there is no
   * room.
   */
  private @Nullable Rectangle2D card(
      double worldX, double worldY, double width, double height, Ink edge) {
    double x = camera.x(worldX);
    double y = camera.y(worldY);
    Rectangle2D box =
        camera.sees(x, y, 0) ? labels.claim(x, y, em * 1.2, Math.ceil(width), height) : null;
    if (box != null) {
      double toX = Math.max(box.getMinX(), Math.min(box.getMaxX(), x));
      double toY = Math.max(box.getMinY(), Math.min(box.getMaxY(), y));
      g.setStroke(palette.get(edge, 0.7));
      g.setLineWidth(1);
      g.strokeLine((x + toX) / 2, (y + toY) / 2, toX, toY);
      pen.box(
          palette.get(Ink.SURFACE, 0.92),
          box.getMinX(),
          box.getMinY(),
          box.getWidth(),
          box.getHeight());
      g.strokeRect(
          box.getMinX() + 0.5, box.getMinY() + 0.5, box.getWidth() - 1, box.getHeight() - 1);
    }
    return box;
  }
}
