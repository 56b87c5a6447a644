package repscope.ui.panels.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import repscope.analysis.lanes.LaneEvent.Kind;
import repscope.frame.decision.Presence;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.UiText;

/** How bars and marks are drawn in a lane. They differ in shape, not only in colour. */
final class LaneMarks {
  private LaneMarks() {}

  /**
   * A full bar if the client has the actor, a hollow one for a stale copy, a thin one for a dormant
   * copy, and otherwise none.
   */
  static void bar(
      GraphicsContext g,
      Palette palette,
      Presence presence,
      boolean isPair,
      double from,
      double to,
      double y) {
    double half = Math.rint(palette.em() * 0.36);
    double width = Math.max(1, to - from);
    switch (presence) {
      case HAS -> {
        g.setFill(isPair ? palette.get(Ink.HAS, 0.8) : palette.get(Ink.FAINT, 0.35));
        g.fillRect(from, y - half, width, 2 * half);
      }
      case STALE -> {
        g.setFill(palette.get(Ink.STALE, 0.3));
        g.fillRect(from, y - half, width, 2 * half);
        g.setStroke(palette.get(Ink.STALE));
        g.setLineWidth(1);
        g.strokeRect(from + 0.5, y - half + 0.5, Math.max(1, width - 1), 2 * half - 1);
      }
      case DORMANT -> {
        g.setFill(palette.get(Ink.DORMANT));
        g.fillRect(from, y - 1, width, 3);
      }
      case LACKS -> {}
    }
  }

  static void mark(GraphicsContext g, Palette palette, Kind kind, double x, double y) {
    double r = palette.em() * 0.48;
    double[][] points =
        switch (kind) {
          case TAG -> new double[][] {{0, 1, 0, -1}, {-1, 0, 1, 0}};
          case ABILITY -> new double[][] {{-0.7, 1, -0.7}, {-1, 0, 1}};
          case TEAM -> new double[][] {{-0.75, 0.75, 0.75, -0.75}, {-0.75, -0.75, 0.75, 0.75}};
          case RPC -> new double[][] {{-1, 1, 0}, {-0.8, -0.8, 1}};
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
              case PROBLEM -> Ink.DANGER;
            }));
    g.fillPolygon(xs, ys, xs.length);
  }

  /** The legend's entries. */
  static List<Node> legend(Palette palette) {
    List<Node> keys = new ArrayList<>();
    for (Presence presence : List.of(Presence.HAS, Presence.STALE, Presence.DORMANT)) {
      BiConsumer<GraphicsContext, Double> draw =
          (g, size) -> bar(g, palette, presence, true, 1, Math.rint(size) - 1, Math.rint(size / 2));
      keys.add(key(palette, UiText.of(presence), draw));
    }
    for (Kind kind : List.of(Kind.TAG, Kind.ABILITY, Kind.TEAM, Kind.RPC, Kind.PROBLEM)) {
      String name = kind == Kind.RPC ? "RPC" : UiText.of(kind);
      keys.add(key(palette, name, (g, size) -> mark(g, palette, kind, size / 2, size / 2)));
    }
    return keys;
  }

  private static Node key(Palette palette, String text, BiConsumer<GraphicsContext, Double> draw) {
    CanvasPane icon =
        new CanvasPane(palette) {
          @Override
          protected void paint(GraphicsContext g, double width, double height) {
            draw.accept(g, height);
          }
        };
    icon.getStyleClass().add("lane-key");
    Label label = Controls.label(text, "note");
    label.setGraphic(icon);
    return label;
  }
}
