package repscope.ui.map;

import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.ArcType;
import repscope.frame.decision.Presence;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;

/** The four marks for what a client has. They differ in shape, not only in colour. */
public final class PresenceMark {
  private PresenceMark() {}

  /** Draws the mark centred on the pixel. */
  public static void paint(
      GraphicsContext g, Palette palette, Presence presence, double x, double y) {
    double r = Math.rint(palette.em() * 0.45);
    Ink ink =
        switch (presence) {
          case HAS -> Ink.HAS;
          case STALE, GHOST -> Ink.STALE;
          case DORMANT, FROM_MAP, TORN_OFF -> Ink.DORMANT;
          case LACKS -> Ink.LACKS;
        };
    g.setFill(palette.get(ink));
    g.setStroke(palette.get(ink));
    g.setLineWidth(presence == Presence.DORMANT ? 2 : 1.2);
    switch (presence) {
      case HAS -> g.fillOval(x - r - 0.5, y - r - 0.5, 2 * r + 1, 2 * r + 1);
      case LACKS -> g.strokeOval(x - r, y - r, 2 * r, 2 * r);
      case STALE, GHOST -> {
        g.strokeOval(x - r, y - r, 2 * r, 2 * r);
        g.fillArc(x - r, y - r, 2 * r, 2 * r, 90, 180, ArcType.ROUND);
      }
      case DORMANT, FROM_MAP, TORN_OFF -> {
        double s = r * 0.7;
        g.strokePolyline(
            new double[] {x - s, x + s, x - s, x + s},
            new double[] {y - s, y - s, y + s, y + s},
            4);
      }
    }
  }

  /** The mark as a node, for a legend. */
  public static Node icon(Palette palette, Presence presence) {
    CanvasPane icon =
        new CanvasPane(palette) {
          @Override
          protected void paint(GraphicsContext g, double width, double height) {
            PresenceMark.paint(g, palette, presence, width / 2, height / 2);
          }
        };
    icon.getStyleClass().add("presence-mark");
    return icon;
  }
}
