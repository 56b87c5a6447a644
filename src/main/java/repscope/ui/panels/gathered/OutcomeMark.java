package repscope.ui.panels.gathered;

import org.jspecify.annotations.Nullable;
import repscope.frame.decision.FastPathResult;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.map.PresenceMark;

/** The small sign before a gathered actor's name. */
final class OutcomeMark {
  private OutcomeMark() {}

  /**
   * A dot means sent, two arrows sent by the fast path, a cross too far, a z dormant, and a dash
   * any other outcome.
   */
  static void paint(
      Pen pen, Reason outcome, @Nullable FastPathResult fastPath, double x, double y) {
    Palette palette = pen.palette();
    double r = palette.em() * 0.3;
    pen.g().setLineWidth(1.6);
    if (fastPath == FastPathResult.SENT) {
      pen.g().setStroke(palette.get(Ink.HAS));
      for (double left : new double[] {x - r, x + 0.2 * r}) {
        pen.g()
            .strokePolyline(new double[] {left, left + r, left}, new double[] {y - r, y, y + r}, 3);
      }
      return;
    }
    switch (outcome) {
      case SENT -> pen.disc(palette.get(Ink.HAS), x, y, r);
      case DORMANT -> PresenceMark.paint(pen.g(), palette, Presence.DORMANT, x, y);
      case DISTANCE_CULLED -> pen.cross(Ink.DANGER, x, y, r);
      default -> {
        pen.g()
            .setStroke(
                palette.get(
                    outcome.isWaiting() || outcome == Reason.UP_TO_DATE ? Ink.LACKS : Ink.STALE));
        pen.g().strokeLine(x - r, y, x + r, y);
      }
    }
  }
}
