package repscope.ui.panels.gathered;

import javafx.scene.canvas.GraphicsContext;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.map.PresenceMark;

/** The marks for the outcome of a gathered entry. */
final class OutcomeMarks {
  private OutcomeMarks() {}

  /** A dot means sent, a cross too far, a z dormant, and a dash any other outcome. */
  static void paint(GraphicsContext g, Palette palette, Reason outcome, double x, double y) {
    double r = palette.em() * 0.3;
    g.setLineWidth(1.6);
    switch (outcome) {
      case SENT -> {
        g.setFill(palette.get(Ink.HAS));
        g.fillOval(x - r, y - r, 2 * r, 2 * r);
      }
      case DORMANT -> PresenceMark.paint(g, palette, Presence.DORMANT, x, y);
      case DISTANCE_CULLED -> {
        g.setStroke(palette.get(Ink.DANGER));
        g.strokeLine(x - r, y - r, x + r, y + r);
        g.strokeLine(x - r, y + r, x + r, y - r);
      }
      default -> {
        g.setStroke(palette.get(outcome == Reason.NOT_DUE ? Ink.LACKS : Ink.STALE));
        g.strokeLine(x - r, y, x + r, y);
      }
    }
  }
}
