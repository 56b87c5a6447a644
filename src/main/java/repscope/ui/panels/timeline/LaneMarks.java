package repscope.ui.panels.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import repscope.analysis.lanes.LaneEvent.Kind;
import repscope.frame.decision.Presence;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.controls.UiText;
import repscope.ui.map.PresenceMark;

/** How bars and marks are drawn in a lane. They differ in shape, not only in colour. */
final class LaneMarks {
  private LaneMarks() {}

  /**
   * A full bar if the client has the actor, a hollow one for a stale copy, a thin one for a dormant
   * copy, dashes for the map's copy, stripes for a ghost and a zigzag for a torn-off copy.
   */
  static void bar(Pen pen, Presence presence, boolean isPair, double from, double to, double y) {
    Palette palette = pen.palette();
    double half = Math.rint(palette.em() * 0.36);
    double width = Math.max(1, to - from);
    Color solid = isPair ? palette.get(Ink.HAS, 0.8) : palette.get(Ink.FAINT, 0.35);
    switch (presence) {
      case HAS -> pen.box(solid, from, y - half, width, 2 * half);
      case STALE -> {
        pen.box(palette.get(Ink.STALE, 0.3), from, y - half, width, 2 * half);
        pen.g().setStroke(palette.get(Ink.STALE));
        pen.g().setLineWidth(1);
        pen.g().strokeRect(from + 0.5, y - half + 0.5, Math.max(1, width - 1), 2 * half - 1);
      }
      case DORMANT -> pen.box(Ink.DORMANT, from, y - 1, width, 3);
      case FROM_MAP -> {
        for (double x = from; x < from + width; x += 7) {
          pen.box(PresenceMark.ink(presence), x, y - 1, Math.min(4, from + width - x), 3);
        }
      }
      case GHOST -> {
        for (double x = from; x < from + width; x += 3) {
          pen.box(PresenceMark.ink(presence), x, y - half, 1, 2 * half);
        }
      }
      case TORN_OFF -> {
        GraphicsContext g = pen.g();
        g.setStroke(palette.get(PresenceMark.ink(presence)));
        g.setLineWidth(1.3);
        g.beginPath();
        g.moveTo(from, y + half / 2);
        for (int i = 1; 3 * (i - 1) < width; i++) {
          g.lineTo(from + Math.min(width, 3 * i), y + (i % 2 == 0 ? half : -half) / 2);
        }
        g.stroke();
      }
      case UNKNOWN -> pen.box(palette.get(Ink.FAINT, 0.7), from, y, width, 1);
      case LACKS -> {}
    }
  }

  /** A dot in the bar, for a tick in which the fast path sent the actor. */
  static void fastSend(Pen pen, double x, double y) {
    pen.box(Ink.TEXT, x - 1, y - 1, 2, 2);
  }

  static void mark(Pen pen, Kind kind, double x, double y) {
    GraphicsContext g = pen.g();
    Palette palette = pen.palette();
    double r = palette.em() * 0.48;
    double[][] points =
        switch (kind) {
          case TAG -> new double[][] {{0, 1, 0, -1}, {-1, 0, 1, 0}};
          case ABILITY -> new double[][] {{-0.7, 1, -0.7}, {-1, 0, 1}};
          case TEAM -> new double[][] {{-0.75, 0.75, 0.75, -0.75}, {-0.75, -0.75, 0.75, 0.75}};
          case RPC, QUEUED_RPC -> new double[][] {{-1, 1, 0}, {-0.8, -0.8, 1}};
          case PROBLEM ->
              new double[][] {
                {0, 0.6, 1, 0.4, 1, 0.6, 0, -0.6, -1, -0.4, -1, -0.6},
                {-0.4, -1, -0.6, 0, 0.6, 1, 0.4, 1, 0.6, 0, -0.6, -1}
              };
        };
    double[] xs = Arrays.stream(points[0]).map(each -> x + each * r).toArray();
    double[] ys = Arrays.stream(points[1]).map(each -> y + each * r).toArray();
    g.setStroke(palette.get(Ink.SURFACE));
    g.setLineWidth(2);
    g.strokePolygon(xs, ys, xs.length);
    g.setFill(
        palette.get(
            switch (kind) {
              case TAG -> Ink.ACCENT;
              case ABILITY -> Ink.HIGHLIGHT;
              case TEAM -> Ink.DORMANT;
              case RPC -> Ink.TEXT;
              case QUEUED_RPC -> Ink.SURFACE;
              case PROBLEM -> Ink.DANGER;
            }));
    g.fillPolygon(xs, ys, xs.length);
    if (kind == Kind.QUEUED_RPC) {
      g.setStroke(palette.get(Ink.TEXT));
      g.setLineWidth(1);
      g.strokePolygon(xs, ys, xs.length);
    }
  }

  static List<Node> legend(Palette palette) {
    List<Node> keys = new ArrayList<>();
    for (Presence presence : EnumSet.complementOf(EnumSet.of(Presence.LACKS))) {
      BiConsumer<Pen, Double> draw =
          (pen, size) -> bar(pen, presence, true, 1, Math.rint(size) - 1, Math.rint(size / 2));
      keys.add(
          key(
              palette,
              presence == Presence.UNKNOWN ? "not in the log" : UiText.of(presence),
              draw));
    }
    keys.add(
        key(
            palette,
            "fast send",
            (pen, size) -> {
              bar(pen, Presence.HAS, true, 1, Math.rint(size) - 1, Math.rint(size / 2));
              fastSend(pen, Math.rint(size / 2), Math.rint(size / 2));
            }));
    for (Kind kind :
        List.of(Kind.TAG, Kind.ABILITY, Kind.TEAM, Kind.RPC, Kind.QUEUED_RPC, Kind.PROBLEM)) {
      String name = kind == Kind.RPC ? "RPC" : kind == Kind.QUEUED_RPC ? "queued" : UiText.of(kind);
      keys.add(key(palette, name, (pen, size) -> mark(pen, kind, size / 2, size / 2)));
    }
    return keys;
  }

  private static Node key(Palette palette, String text, BiConsumer<Pen, Double> draw) {
    CanvasPane icon =
        new CanvasPane(palette) {
          @Override
          protected void paint(GraphicsContext g, double width, double height) {
            draw.accept(new Pen(g, palette), height);
          }
        };
    icon.getStyleClass().add("presence-mark");
    Label label = Controls.label(text, "note");
    label.setGraphic(icon);
    return label;
  }
}
