package repscope.ui.panels.timeline;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import repscope.frame.FrameSource;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.session.Session;
import repscope.ui.session.TickRange;

/** A canvas with ticks along it. A drag scrubs, and with Shift it marks the loop. */
abstract class TimeAxis extends CanvasPane {
  final Session session;

  private int anchor = -1;
  private double pressedX;

  TimeAxis(Palette palette, Session session) {
    super(palette);
    this.session = session;

    setFocusTraversable(true);
    session.loopProperty().addListener((p, was, now) -> repaint());
    addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
    addEventHandler(MouseEvent.MOUSE_DRAGGED, this::drag);
  }

  /** The ticks at the left and right ends. */
  abstract TickRange range();

  abstract double left();

  double right() {
    return getWidth() - palette.em() * 0.7;
  }

  boolean isOnAxis(double x) {
    return true;
  }

  /** The pixel at which a tick is drawn. */
  final double xOf(double tick) {
    TickRange range = range();
    return left() + (right() - left()) * (tick - range.from()) / (range.to() - range.from());
  }

  final int tickAt(double x) {
    TickRange range = range();
    double share = Math.max(0, Math.min(1, (x - left()) / Math.max(1, right() - left())));
    int tick = range.from() + (int) Math.round(share * (range.to() - range.from()));
    FrameSource source = session.position().source();
    return Math.max(source.start(), Math.min(source.end(), tick));
  }

  @Override
  protected final void paint(GraphicsContext g, double width, double height) {
    if (session.positionProperty().get() != null) {
      paint(new Pen(g, palette), width, height);
    }
  }

  /** Called once a scene has loaded. */
  abstract void paint(Pen pen, double width, double height);

  final void paintLoop(Pen pen, double height) {
    TickRange loop = session.loopProperty().get();
    if (loop != null) {
      double from = Math.rint(xOf(loop.from()));
      double to = Math.rint(xOf(loop.to()));
      pen.box(palette.get(Ink.HIGHLIGHT, 0.18), from, 0, to - from, height);
      pen.box(Ink.HIGHLIGHT, from - 1, 0, 2, height);
      pen.box(Ink.HIGHLIGHT, to - 1, 0, 2, height);
    }
  }

  /** Shades the loop, and marks the take's checkpoint with a dashed line. */
  final void paintLoopAndCheckpoint(Pen pen, double height) {
    paintLoop(pen, height);
    Integer checkpoint = session.position().checkpoint();
    if (checkpoint != null) {
      double x = Math.rint(xOf(checkpoint)) + 0.5;
      GraphicsContext g = pen.g();
      g.setStroke(palette.get(Ink.TEXT));
      g.setLineWidth(1);
      g.setLineDashes(3);
      g.strokeLine(x, 0, x, height);
      g.setLineDashes();
    }
  }

  /** The tick that a press of the mouse means. */
  int tickPressed(MouseEvent event) {
    return tickAt(event.getX());
  }

  private void press(MouseEvent event) {
    requestFocus();
    pressedX = event.getScreenX();
    boolean onAxis = event.getButton() == MouseButton.PRIMARY && isOnAxis(event.getX());
    anchor = onAxis && session.positionProperty().get() != null ? tickPressed(event) : -1;
    if (anchor >= 0 && !event.isShiftDown()) {
      session.seek(anchor);
    }
  }

  private void drag(MouseEvent event) {
    // A hand that shakes in a click must not leave the mark that it pressed.
    if (Math.abs(event.getScreenX() - pressedX) < 3) {
      return;
    }
    pressedX = Double.NaN;
    if (anchor >= 0 && event.isShiftDown()) {
      session.loopProperty().set(TickRange.between(anchor, tickAt(event.getX())));
    } else if (anchor >= 0) {
      session.seek(tickAt(event.getX()));
    }
  }
}
