package repscope.ui.map;

import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import repscope.frame.decision.Presence;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;

/** The marks for what a client has. They differ in shape, not only in colour. */
public final class PresenceMark {
  private PresenceMark() {}

  /** Draws the mark centred on the pixel. */
  public static void paint(
      GraphicsContext g, Palette palette, Presence presence, double x, double y) {
    paint(g, palette.get(ink(presence)), presence, x, y, Math.rint(palette.em() * 0.45));
  }

  /** Draws the mark in any colour, with the radius {@code r}. */
  public static void paint(
      GraphicsContext g, Color colour, Presence presence, double x, double y, double r) {
    g.setFill(colour);
    g.setStroke(colour);
    g.setLineWidth(presence == Presence.DORMANT ? 2 : 1.2);
    switch (presence) {
      case HAS -> g.fillOval(x - r - 0.5, y - r - 0.5, 2 * r + 1, 2 * r + 1);
      case LACKS -> g.strokeOval(x - r, y - r, 2 * r, 2 * r);
      case STALE -> {
        g.strokeOval(x - r, y - r, 2 * r, 2 * r);
        g.fillArc(x - r, y - r, 2 * r, 2 * r, 90, 180, ArcType.ROUND);
      }
      case DORMANT -> {
        double s = r * 0.7;
        g.strokePolyline(
            new double[] {x - s, x + s, x - s, x + s},
            new double[] {y - s, y - s, y + s, y + s},
            4);
      }
      case FROM_MAP -> pin(g, x, y, r);
      case GHOST -> ghost(g, x, y, r);
      case UNKNOWN -> g.strokeLine(x - r * 0.6, y, x + r * 0.6, y);
      case TORN_OFF -> tornSquare(g, x, y, r);
    }
  }

  /** The colour of the mark. */
  public static Ink ink(Presence presence) {
    return switch (presence) {
      case HAS -> Ink.HAS;
      case STALE -> Ink.STALE;
      case DORMANT, FROM_MAP -> Ink.DORMANT;
      case GHOST -> Ink.DANGER;
      case TORN_OFF, UNKNOWN -> Ink.MUTED;
      case LACKS -> Ink.LACKS;
    };
  }

  /** What the mark means, as a sentence for a tooltip. */
  public static String meaning(Presence presence) {
    return switch (presence) {
      case HAS -> "The client has it, and gets its changes.";
      case LACKS -> "The client has no copy of it.";
      case UNKNOWN -> "The log does not tell whether the client has it.";
      case STALE -> "The client still has it, but it is no longer relevant.";
      case DORMANT -> "The client keeps it, and gets no changes until it is flushed or woken.";
      case FROM_MAP -> "The client loaded it with the map, and has received nothing of it.";
      case GHOST -> "The server destroyed it, and has not told the client yet.";
      case TORN_OFF -> "The server tore it off. The client keeps it, and gets no more changes.";
    };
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

  private static void pin(GraphicsContext g, double x, double y, double r) {
    g.beginPath();
    g.moveTo(x, y + 1.2 * r);
    g.arc(x, y - 0.3 * r, 0.85 * r, 0.85 * r, -35, 250);
    g.closePath();
    g.stroke();
    g.fillOval(x - 0.3 * r, y - 0.6 * r, 0.6 * r, 0.6 * r);
  }

  private static void ghost(GraphicsContext g, double x, double y, double r) {
    g.beginPath();
    g.moveTo(x + r, y + 1.1 * r);
    g.arc(x, y - 0.1 * r, r, r, 0, 180);
    for (int i = 0; i < 4; i++) {
      g.lineTo(x - r + i * r / 2, y + (i % 2 == 0 ? 1.1 : 0.6) * r);
    }
    g.closePath();
    g.stroke();
    g.fillOval(x - 0.55 * r, y - 0.4 * r, 0.4 * r, 0.4 * r);
    g.fillOval(x + 0.15 * r, y - 0.4 * r, 0.4 * r, 0.4 * r);
  }

  private static void tornSquare(GraphicsContext g, double x, double y, double r) {
    double[] down = {y - r, y - r, y - r / 3, y + r / 3, y + r, y + r};
    for (int side = -1; side <= 1; side += 2) {
      double edge = x + side * 1.1 * r;
      double tear = x + side * 0.22 * r;
      double tooth = 0.3 * r;
      g.fillPolygon(
          new double[] {edge, tear + tooth, tear - tooth, tear + tooth, tear - tooth, edge},
          down,
          down.length);
    }
  }
}
