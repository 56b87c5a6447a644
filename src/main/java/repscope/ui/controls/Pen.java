package repscope.ui.controls;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import repscope.ui.controls.Palette.Ink;

/** Draws on a canvas in the palette's colours. Each call leaves its colour set on the canvas. */
public record Pen(GraphicsContext g, Palette palette) {
  public void box(Ink ink, double x, double y, double width, double height) {
    box(palette.get(ink), x, y, width, height);
  }

  public void box(Color colour, double x, double y, double width, double height) {
    g.setFill(colour);
    g.fillRect(x, y, width, height);
  }

  public void text(Ink ink, String text, double x, double y) {
    g.setFill(palette.get(ink));
    g.fillText(text, x, y);
  }

  /** Text that is squeezed if it is wider than {@code maxWidth}. */
  public void text(Ink ink, String text, double x, double y, double maxWidth) {
    g.setFill(palette.get(ink));
    g.fillText(text, x, y, maxWidth);
  }

  public void disc(Color colour, double x, double y, double radius) {
    g.setFill(colour);
    g.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  public void ring(Color colour, double lineWidth, double x, double y, double radius) {
    g.setStroke(colour);
    g.setLineWidth(lineWidth);
    g.strokeOval(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  public void cross(Ink ink, double x, double y, double radius) {
    g.setStroke(palette.get(ink));
    g.strokeLine(x - radius, y - radius, x + radius, y + radius);
    g.strokeLine(x - radius, y + radius, x + radius, y - radius);
  }
}
