package repscope.ui.map;

import java.nio.IntBuffer;
import java.util.Arrays;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Opaque pixels that are written directly and then drawn on a canvas, with no copy between. */
final class PixelCanvas {
  /** A small shape: the opacity, from 0 to 256, of each pixel in a square around its centre. */
  static final class Stamp {
    private static final int SAMPLES = 4;

    /**
     * The lowest opacity of a dot smaller than a pixel. Such dots fade so that a dense crowd looks
     * like a shade.
     */
    private static final double FAINTEST = 0.22;

    private final int reach;
    private final int[] cover;

    Stamp(ActorMarkers.Shape shape, double radius, double opacity) {
      reach = radius < 0.6 ? 0 : (int) Math.ceil(1.35 * radius - 0.5);
      int side = 2 * reach + 1;
      cover = new int[side * side];
      if (reach == 0) {
        cover[0] = (int) (256 * opacity * Math.max(FAINTEST, Math.min(1, 4 * radius * radius)));
        return;
      }
      for (int y = 0; y < side * SAMPLES; y++) {
        for (int x = 0; x < side * SAMPLES; x++) {
          double across = ((x + 0.5) / SAMPLES - side / 2.0) / radius;
          double down = ((y + 0.5) / SAMPLES - side / 2.0) / radius;
          if (holds(shape, across, down)) {
            cover[(y / SAMPLES) * side + x / SAMPLES] +=
                (int) (256 * opacity / (SAMPLES * SAMPLES));
          }
        }
      }
    }

    private static boolean holds(ActorMarkers.Shape shape, double x, double y) {
      return switch (shape) {
        case CIRCLE, PLACELESS -> x * x + y * y <= 1;
        case SQUARE -> Math.abs(x) <= 1 && Math.abs(y) <= 1;
        case DIAMOND -> Math.abs(x) + Math.abs(y) <= 1.35;
        case TRIANGLE -> y <= 1 && Math.abs(x) <= (y + 1.3) * 1.25 / 2.3;
      };
    }
  }

  private final int width;
  private final int height;
  private final int[] pixels;
  private final PixelBuffer<IntBuffer> buffer;
  private final WritableImage image;

  PixelCanvas(int width, int height) {
    this.width = width;
    this.height = height;
    pixels = new int[width * height];
    buffer =
        new PixelBuffer<>(
            width, height, IntBuffer.wrap(pixels), PixelFormat.getIntArgbPreInstance());
    image = new WritableImage(buffer);
  }

  static int rgb(Color colour) {
    return 0xff000000
        | ((int) Math.round(colour.getRed() * 255) << 16)
        | ((int) Math.round(colour.getGreen() * 255) << 8)
        | (int) Math.round(colour.getBlue() * 255);
  }

  boolean hasSize(int otherWidth, int otherHeight) {
    return width == otherWidth && height == otherHeight;
  }

  void clear(int colour) {
    Arrays.fill(pixels, colour);
  }

  /** Fills the visible part of a box, without its right and bottom edges. */
  void fill(double left, double top, double right, double bottom, int colour) {
    int from = (int) Math.max(0, left);
    int to = (int) Math.min(width, right);
    for (int y = (int) Math.max(0, top); from < to && y < (int) Math.min(height, bottom); y++) {
      Arrays.fill(pixels, y * width + from, y * width + to, colour);
    }
  }

  void stamp(Stamp stamp, double x, double y, int colour) {
    int left = (int) Math.floor(x) - stamp.reach;
    int top = (int) Math.floor(y) - stamp.reach;
    if (stamp.reach == 0 && left >= 0 && left < width && top >= 0 && top < height) {
      pixels[top * width + left] = blend(pixels[top * width + left], colour, stamp.cover[0]);
      return;
    }
    int side = 2 * stamp.reach + 1;
    for (int row = Math.max(0, -top); row < Math.min(side, height - top); row++) {
      for (int column = Math.max(0, -left); column < Math.min(side, width - left); column++) {
        int at = (top + row) * width + left + column;
        pixels[at] = blend(pixels[at], colour, stamp.cover[row * side + column]);
      }
    }
  }

  /** Blends a line one pixel wide into the picture, with an opacity from 0 to 256. */
  void line(double fromX, double fromY, double toX, double toY, int colour, int share) {
    double steps = Math.max(1, Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)));
    double dx = (toX - fromX) / steps;
    double dy = (toY - fromY) / steps;
    // Only the steps that can be on the picture are walked.
    boolean flat = Math.abs(dx) >= Math.abs(dy);
    double start = flat ? fromX : fromY;
    double size = flat ? width : height;
    boolean forward = (flat ? dx : dy) > 0;
    double first = Math.max(0, forward ? -start : start - size);
    double last = Math.min(steps, forward ? size - start : start);
    for (double step = first; step <= last; step++) {
      double x = fromX + step * dx;
      double y = fromY + step * dy;
      if (x >= 0 && y >= 0 && x < width && y < height) {
        int at = ((int) y) * width + (int) x;
        pixels[at] = blend(pixels[at], colour, share);
      }
    }
  }

  void draw(GraphicsContext g) {
    buffer.updateBuffer(whole -> null);
    g.setImageSmoothing(false);
    g.drawImage(image, 0, 0);
  }

  /** Red and blue are mixed in one multiplication, and green in another. */
  private static int blend(int under, int over, int share) {
    int redBlue = ((over & 0xff00ff) * share + (under & 0xff00ff) * (256 - share)) >>> 8;
    int green = ((over & 0xff00) * share + (under & 0xff00) * (256 - share)) >>> 8;
    return 0xff000000 | (redBlue & 0xff00ff) | (green & 0xff00);
  }
}
