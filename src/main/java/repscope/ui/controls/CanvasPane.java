package repscope.ui.controls;

import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;

/** A canvas that fills its area. Any number of repaint requests cause one paint per pulse. */
public abstract class CanvasPane extends Region {
  protected final Palette palette;
  private final Canvas canvas = new Canvas();
  private boolean dirty = true;

  protected CanvasPane(Palette palette) {
    this.palette = palette;
    canvas.setManaged(false);
    getChildren().add(canvas);
    setMinSize(0, 0);
    palette.onChange(this::repaint);
    focusedProperty().addListener((p, was, now) -> repaint());
  }

  public final void repaint() {
    dirty = true;
    requestLayout();
  }

  /** Draws everything. The font is set, and text is centred on its y. */
  protected abstract void paint(GraphicsContext g, double width, double height);

  @Override
  protected void layoutChildren() {
    if (!dirty && canvas.getWidth() == getWidth() && canvas.getHeight() == getHeight()) {
      return;
    }
    dirty = false;
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    GraphicsContext g = canvas.getGraphicsContext2D();
    g.clearRect(0, 0, getWidth(), getHeight());
    g.save();
    g.setFont(palette.font());
    g.setTextBaseline(VPos.CENTER);
    if (getWidth() >= 1 && getHeight() >= 1) {
      paint(g, getWidth(), getHeight());
    }
    if (isFocused()) {
      g.setStroke(palette.get(Palette.Ink.ACCENT));
      g.setLineWidth(2);
      g.strokeRect(1, 1, getWidth() - 2, getHeight() - 2);
    }
    g.restore();
  }
}
