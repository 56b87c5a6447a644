package repscope.ui.canvas;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import repscope.sim.snapshot.Dots;
import repscope.sim.snapshot.MapSnapshot;
import repscope.sim.snapshot.TeamColours;
import repscope.ui.canvas.Palette.Ink;

/** Draws a crowd as cell heat and points in one image, many times faster than shape by shape. */
final class PointCloud {
  private static final int HEAT_LEVELS = 24;
  private static final int MIN_CELL_PIXELS = 6;
  private static final int MAX_BOLD_POINTS = 20_000;

  private @Nullable WritableImage image;
  private int[] pixels = new int[0];

  void paint(MapLayer.Surface surface, IntArrayList visible, Set<String> lit) {
    Camera camera = surface.camera();
    Palette palette = surface.palette();
    Dots dots = surface.snapshot().dots();
    int width = (int) Math.ceil(camera.width());
    int height = (int) Math.ceil(camera.height());
    if (image == null || (int) image.getWidth() != width || (int) image.getHeight() != height) {
      image = new WritableImage(width, height);
      pixels = new int[width * height];
    }
    heat(surface, visible, width, height);
    int[] colours =
        IntStream.range(TeamColours.NONE, TeamColours.COUNT)
            .map(i -> argb(palette.team(i)))
            .toArray();
    int faded = argb(palette.get(Ink.MAP).interpolate(palette.get(Ink.NO_TEAM), 0.6));
    int highlight = argb(palette.get(Ink.HIGHLIGHT));
    int size = visible.size() * 30L > pixels.length ? 1 : 2;
    if (visible.size() > MAX_BOLD_POINTS) {
      // So many dark points would cover the heat.
      colours[0] = faded;
      faded = argb(palette.get(Ink.MAP).interpolate(palette.get(Ink.HEAT), 0.35));
    }
    for (int k = 0; k < visible.size(); k++) {
      int i = visible.getInt(k);
      boolean isLit = !lit.isEmpty() && lit.contains(dots.name(i));
      int colour =
          isLit ? highlight : dots.mark(i) == Dots.Mark.PLAIN ? colours[dots.colour(i) + 1] : faded;
      int side = isLit ? size + 1 : size;
      int left = (int) camera.x(dots.x(i));
      int top = (int) camera.y(dots.y(i));
      for (int y = Math.max(0, top); y < Math.min(height, top + side); y++) {
        for (int x = Math.max(0, left); x < Math.min(width, left + side); x++) {
          pixels[y * width + x] = colour;
        }
      }
    }
    image
        .getPixelWriter()
        .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
    surface.g().setImageSmoothing(false);
    surface.g().drawImage(image, 0, 0);
  }

  /** Shades each cell by the actors in it. Cells too small to see are merged in twos. */
  private void heat(MapLayer.Surface surface, IntArrayList visible, int width, int height) {
    Camera camera = surface.camera();
    Dots dots = surface.snapshot().dots();
    MapSnapshot.Lattice grid = Backdrop.lattice(surface);
    double cell = grid.cellSize() * camera.scale();
    while (cell < MIN_CELL_PIXELS) {
      cell *= 2;
    }
    double left = Backdrop.firstLine(camera.x(grid.biasX()), cell);
    double top = Backdrop.firstLine(camera.y(grid.biasY()), cell);
    int columns = (int) ((width - left) / cell) + 1;
    int[] counts = new int[columns * ((int) ((height - top) / cell) + 1)];
    int most = 1;
    for (int k = 0; k < visible.size(); k++) {
      double x = camera.x(dots.x(visible.getInt(k)));
      double y = camera.y(dots.y(visible.getInt(k)));
      if (camera.sees(x, y, 0)) {
        most =
            Math.max(
                most, ++counts[((int) ((y - top) / cell)) * columns + (int) ((x - left) / cell)]);
      }
    }
    Palette palette = surface.palette();
    int[] shades =
        IntStream.rangeClosed(0, HEAT_LEVELS)
            .map(
                level ->
                    argb(
                        palette
                            .get(Ink.MAP)
                            .interpolate(palette.get(Ink.HEAT), 0.3 * level / HEAT_LEVELS)))
            .toArray();
    int lastRow = -1;
    for (int y = 0; y < height; y++) {
      int row = (int) ((y - top) / cell);
      if (row == lastRow) {
        System.arraycopy(pixels, (y - 1) * width, pixels, y * width, width);
      } else {
        for (int x = 0; x < width; x++) {
          pixels[y * width + x] =
              shades[counts[row * columns + (int) ((x - left) / cell)] * HEAT_LEVELS / most];
        }
      }
      lastRow = row;
    }
  }

  private static int argb(Color colour) {
    return 0xff000000
        | ((int) (colour.getRed() * 255) << 16)
        | ((int) (colour.getGreen() * 255) << 8)
        | (int) (colour.getBlue() * 255);
  }
}
