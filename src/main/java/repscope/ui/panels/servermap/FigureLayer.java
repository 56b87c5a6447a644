package repscope.ui.panels.servermap;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import repscope.analysis.quality.ActorFigures;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.model.command.Command;
import repscope.model.world.Actor;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Pen;
import repscope.ui.map.MapCamera;
import repscope.ui.map.MapCapture;
import repscope.ui.map.MapLayer;
import repscope.ui.session.TickObserver;
import repscope.util.Names;
import repscope.util.RoundNumbers;

/**
 * Colours the actors of the server's map by their bytes, place error or update age, and draws the
 * key.
 */
final class FigureLayer implements MapLayer, TickObserver {
  /** From least to most. The lightness falls steadily, so the order is clear without hue. */
  private static final List<Color> RAMP =
      Stream.of("#fde68a", "#fbb04b", "#f0703c", "#cf3060", "#8b1a9b").map(Color::web).toList();

  /** With more spots in view than this, each is a small square, which is much faster to draw. */
  private static final int MOST_DISCS = 600;

  record Spot(double x, double y, double figure) {}

  /**
   * One frame's colouring. The spots with the largest figures come last, and so are drawn on top.
   */
  record Colouring(ActorFigures.Kind kind, int firstTick, int lastTick, List<Spot> spots) {
    /** The figure at the dark end of the key. It is round, so that it rarely changes. */
    double top() {
      return RoundNumbers.above(
          Math.max(4, spots.isEmpty() ? 0 : spots.get(spots.size() - 1).figure));
    }

    String title() {
      return switch (kind) {
        case BYTES -> "Bytes/s to all clients";
        case PLACE_ERROR -> "Worst place error in cm";
        case UPDATE_AGE -> "Worst update age in ms";
      };
    }

    String span() {
      return lastTick < firstTick
          ? "Run or step to measure"
          : "Ticks "
              + Names.figure(firstTick)
              + " to "
              + Names.figure(lastTick)
              + "; grey: "
              + (kind == ActorFigures.Kind.BYTES ? "not sent" : "no live copy");
    }
  }

  /** What to colour by, or null. Set on the window's thread. */
  volatile ActorFigures.@Nullable Kind kind;

  // Only the simulation thread uses these.
  private @Nullable ActorFigures figures;
  private int lastTick;

  private @Nullable Colouring shown;

  @Override
  public void jumped(Frame frame) {
    figures = null;
  }

  @Override
  public void ticked(Frame frame, List<Command> live) {
    ActorFigures.Kind wanted = kind;
    if (wanted == null || !frame.has(FrameData.PACKETS)) {
      figures = null;
      return;
    }
    if (figures == null || figures.kind() != wanted || frame.tick() != lastTick + 1) {
      figures = new ActorFigures(wanted, frame.world().tickRate());
    }
    figures.observe(frame);
    lastTick = frame.tick();
  }

  /** For a query. It is null while the map has the teams' colours. */
  @Nullable Colouring read(Frame frame) {
    ActorFigures.Kind wanted = kind;
    if (wanted == null || !frame.has(FrameData.PACKETS)) {
      return null;
    }
    if (figures == null || figures.kind() != wanted || frame.tick() != lastTick) {
      return new Colouring(wanted, frame.tick() + 1, frame.tick(), List.of());
    }
    List<Spot> spots = new ArrayList<>();
    for (Int2DoubleMap.Entry entry : figures.byActor().int2DoubleEntrySet()) {
      Actor actor = frame.world().actor(entry.getIntKey());
      if (actor.alive() && !MapCapture.isPlaceless(actor.type())) {
        spots.add(new Spot(actor.x(), actor.y(), entry.getDoubleValue()));
      }
    }
    spots.sort(Comparator.comparingDouble(Spot::figure));
    return new Colouring(wanted, lastTick - figures.ticks() + 1, lastTick, spots);
  }

  void show(@Nullable Colouring next) {
    shown = next;
  }

  @Override
  public void paint(Surface surface) {
    Colouring colouring = shown;
    if (colouring == null || surface.client() != null) {
      return;
    }
    Pen pen = surface.pen();
    MapCamera camera = surface.camera();
    double top = colouring.top();
    double radius = surface.palette().em() * 0.42;
    List<Spot> inView =
        colouring.spots.stream()
            .filter(spot -> camera.sees(camera.x(spot.x), camera.y(spot.y), radius))
            .toList();
    for (Spot spot : inView) {
      Color colour = RAMP.get(Math.min(RAMP.size() - 1, (int) (RAMP.size() * spot.figure / top)));
      double x = camera.x(spot.x);
      double y = camera.y(spot.y);
      if (inView.size() > MOST_DISCS) {
        pen.box(colour, Math.rint(x) - 1, Math.rint(y) - 1, 3, 3);
      } else {
        pen.disc(colour, x, y, radius);
      }
    }
    key(surface, colouring);
  }

  private static void key(Surface surface, Colouring colouring) {
    Pen pen = surface.pen();
    Palette palette = surface.palette();
    double em = Math.rint(palette.em());
    double width = Math.max(palette.width(colouring.title()), palette.width(colouring.span())) + 8;
    // A crowd has its own key in the first row.
    double top = em + 14;
    pen.box(palette.get(Palette.Ink.HEADER, 0.9), 4, top, width, 4.9 * em);
    surface.labels().reserve(4, top, width, 4.9 * em);
    pen.text(Palette.Ink.TEXT, colouring.title(), 8, top + 0.7 * em);
    double step = Math.floor((width - 8) / RAMP.size());
    for (int i = 0; i < RAMP.size(); i++) {
      pen.box(RAMP.get(i), 8 + i * step, top + 1.5 * em, step - 1, 0.7 * em);
    }
    if (!colouring.spots.isEmpty()) {
      String most = Names.figure(colouring.top());
      pen.text(Palette.Ink.MUTED, "0", 8, top + 2.9 * em);
      pen.text(
          Palette.Ink.MUTED, most, 7 + RAMP.size() * step - palette.width(most), top + 2.9 * em);
    }
    pen.text(Palette.Ink.MUTED, colouring.span(), 8, top + 4.1 * em);
  }
}
