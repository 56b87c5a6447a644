package repscope.ui.map;

import org.jspecify.annotations.Nullable;
import repscope.model.value.Area;

/**
 * Converts world locations to pixels. X runs right and Y down, as in Unreal's top view. It keeps
 * all actors in view until the user pans or zooms.
 */
public final class MapCamera {
  private static final double MIN_SCALE = 1e-7;
  private static final double MAX_SCALE = 5;

  /** The smallest span that a fit shows, in units, which limits the zoom on a single actor. */
  private static final double MIN_SPAN = 2000;

  private static final double MARGIN_PIXELS = 30;

  private double width = 1;
  private double height = 1;
  private double centreX;
  private double centreY;
  private double scale = 0.01;
  private boolean automatic = true;
  private boolean tight;
  private @Nullable Area frame;

  public double x(double worldX) {
    return (worldX - centreX) * scale + width / 2;
  }

  public double y(double worldY) {
    return (worldY - centreY) * scale + height / 2;
  }

  public double worldX(double x) {
    return (x - width / 2) / scale + centreX;
  }

  public double worldY(double y) {
    return (y - height / 2) / scale + centreY;
  }

  /** Pixels per unit. */
  public double scale() {
    return scale;
  }

  public double width() {
    return width;
  }

  public double height() {
    return height;
  }

  /** Whether the pixel is on the canvas, or within the margin of it. */
  public boolean sees(double x, double y, double margin) {
    return x >= -margin && y >= -margin && x < width + margin && y < height + margin;
  }

  public void resize(double newWidth, double newHeight) {
    width = newWidth;
    height = newHeight;
    applyFrame();
  }

  /** Zooms so that the location under the pixel does not move. */
  public void zoom(double factor, double x, double y) {
    double anchorX = worldX(x);
    double anchorY = worldY(y);
    scale = Math.max(MIN_SCALE, Math.min(MAX_SCALE, scale * factor));
    centreOn(anchorX - (x - width / 2) / scale, anchorY - (y - height / 2) / scale);
  }

  public void pan(double dx, double dy) {
    centreOn(centreX - dx / scale, centreY - dy / scale);
  }

  public void centreOn(double worldX, double worldY) {
    automatic = false;
    centreX = worldX;
    centreY = worldY;
  }

  /** Whether it keeps everything in view. */
  boolean isAutomatic() {
    return automatic;
  }

  /** Shows this area, and stays there as it does after a pan. */
  void goTo(Area area) {
    fit();
    frame(area);
    automatic = false;
  }

  /** Goes back to keeping everything in view. */
  public void fit() {
    automatic = true;
    frame = null;
  }

  /** Whether a fit leaves almost no margin. This suits a crowd, which has no labels. */
  public void setTight(boolean on) {
    tight = on;
  }

  /** Shows exactly this area, unless the user has panned or zoomed. */
  public void frame(Area area) {
    frame = area;
    applyFrame();
  }

  /** Widens the view to include this area. It never narrows, so that the picture does not jump. */
  public void include(Area area) {
    frame(frame == null ? area : union(frame, area));
  }

  /** The square that extends {@code reach} from a location in each direction. */
  static Area around(double x, double y, double reach) {
    return new Area(x - reach, y - reach, x + reach, y + reach);
  }

  public static Area union(Area a, Area b) {
    return new Area(
        Math.min(a.minX(), b.minX()),
        Math.min(a.minY(), b.minY()),
        Math.max(a.maxX(), b.maxX()),
        Math.max(a.maxY(), b.maxY()));
  }

  private void applyFrame() {
    if (automatic && frame != null) {
      centreX = (frame.minX() + frame.maxX()) / 2;
      centreY = (frame.minY() + frame.maxY()) / 2;
      double across = fitting(width, frame.maxX() - frame.minX());
      double down = fitting(height, frame.maxY() - frame.minY());
      scale = Math.max(MIN_SCALE, Math.min(across, down));
    }
  }

  private double fitting(double pixels, double units) {
    return Math.max(pixels * 0.55, pixels - 2 * (tight ? 4 : MARGIN_PIXELS))
        / Math.max(MIN_SPAN, units);
  }
}
