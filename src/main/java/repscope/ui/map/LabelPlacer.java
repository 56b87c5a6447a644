package repscope.ui.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Palette;

/** Places the labels of one painting. A label is left out if no side of its marker is free. */
public final class LabelPlacer {
  private final GraphicsContext g;
  private final MapCamera camera;
  private final Palette palette;
  private final List<Rectangle2D> taken = new ArrayList<>();

  LabelPlacer(GraphicsContext g, MapCamera camera, Palette palette) {
    this.g = g;
    this.camera = camera;
    this.palette = palette;
  }

  /** Keeps labels off this box of pixels. */
  public void reserve(double x, double y, double width, double height) {
    taken.add(new Rectangle2D(x, y, width, height));
  }

  /** Writes the text beside the pixel, {@code gap} away, if there is room. */
  public void beside(String text, double x, double y, double gap, Color colour) {
    double width = palette.width(text);
    double height = palette.em() * 1.15;
    double middle = y - height / 2;
    // Above and below, a label slides along to stay on the canvas, if its marker is on it.
    double centred =
        camera.sees(x, y, 0)
            ? Math.max(1, Math.min(camera.width() - width - 1, x - width / 2))
            : x - width / 2;
    double[][] sides = {
      {x + gap, middle}, {x - gap - width, middle}, {centred, y + gap}, {centred, y - gap - height}
    };
    for (double[] side : sides) {
      if (at(text, side[0], side[1], colour)) {
        return;
      }
    }
  }

  /**
   * Reserves a box on the canvas, {@code gap} away from the pixel, on the side where it covers the
   * least. Returns null if it fits on no side.
   */
  @Nullable Rectangle2D claim(double x, double y, double gap, double width, double height) {
    double centred = Math.max(1, Math.min(camera.width() - width - 1, x - width / 2));
    double middle = Math.max(1, Math.min(camera.height() - height - 1, y - height / 2));
    Optional<Rectangle2D> best =
        Stream.of(
                new Point2D(centred, y - gap - height),
                new Point2D(centred, y + gap),
                new Point2D(x - gap - width, middle),
                new Point2D(x + gap, middle))
            .map(
                corner ->
                    new Rectangle2D(
                        Math.rint(corner.getX()), Math.rint(corner.getY()), width, height))
            .filter(
                box ->
                    camera.sees(box.getMinX(), box.getMinY(), 0)
                        && camera.sees(box.getMaxX(), box.getMaxY(), 0))
            .min(Comparator.comparingLong(box -> taken.stream().filter(box::intersects).count()));
    best.ifPresent(taken::add);
    return best.orElse(null);
  }

  /** Writes the text with its top left corner at the pixel, and says whether there was room. */
  boolean at(String text, double x, double y, Color colour) {
    Rectangle2D box = new Rectangle2D(x, y, palette.width(text), palette.em() * 1.15);
    if (!camera.sees(x, y, 0)
        || !camera.sees(box.getMaxX(), box.getMaxY(), 0)
        || taken.stream().anyMatch(box::intersects)) {
      return false;
    }
    taken.add(box);
    g.setFill(palette.get(Palette.Ink.MAP, 0.8));
    g.fillRect(Math.rint(x), Math.rint(y), Math.rint(box.getWidth()), Math.rint(box.getHeight()));
    g.setFill(colour);
    g.fillText(text, Math.rint(x), Math.rint(y + box.getHeight() / 2));
    return true;
  }
}
