package repscope.ui.panels.gathered;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.controls.UiText;
import repscope.ui.session.Selection;

/**
 * One connection's gathered lists in brief: a line for each top-level node, with as many of its
 * actors as fit.
 */
public final class GatheredStrip extends CanvasPane {
  /** A node with more actors than this shows only their number. */
  public static final int MAX_LISTED = 40;

  private static final double TEXT_SCALE = 0.88;

  /** An area that has a tooltip, and that selects an actor unless that is null. */
  private record Target(Rectangle2D area, @Nullable String actor, String help) {}

  private final Selection selection;
  private final List<Target> targets = new ArrayList<>();
  private final Tooltip tip = Controls.tooltip("");
  private List<NodeReturn> lines = List.of();
  private Map<String, String> nodeHelp = Map.of();

  public GatheredStrip(Palette palette, Selection selection, String client) {
    super(palette);
    this.selection = selection;
    setId("gathered-" + client);
    setAccessibleText("Gathered lists of " + client);
    setOnMouseMoved(event -> point(targetAt(event)));
    setOnMouseClicked(
        event -> {
          Target target = targetAt(event);
          selection.select(
              target == null || target.actor() == null ? selection.actor() : target.actor(),
              client);
        });
  }

  public List<NodeReturn> lines() {
    return lines;
  }

  public void show(List<NodeReturn> next, Map<String, String> help) {
    lines = next;
    nodeHelp = help;
    repaint();
  }

  /** The middle of the actor's name, or null if it is not drawn. */
  public @Nullable Point2D centreOf(String actor) {
    return targets.stream()
        .filter(target -> actor.equals(target.actor()))
        .map(Target::area)
        .map(
            area ->
                new Point2D(
                    area.getMinX() + area.getWidth() / 2, area.getMinY() + area.getHeight() / 2))
        .findFirst()
        .orElse(null);
  }

  @Override
  protected double computePrefHeight(double width) {
    return lines.isEmpty() ? 0 : lines.size() * rowHeight() + 4;
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    Pen pen = new Pen(g, palette);
    targets.clear();
    g.setFont(Font.font(palette.font().getFamily(), palette.em() * TEXT_SCALE));
    pen.box(Ink.GRID, 0, 0, width, 1);
    int fit = (int) ((height - 2) / rowHeight());
    for (int row = 0; row < Math.min(fit, lines.size()); row++) {
      double top = 2 + row * rowHeight();
      if (row == fit - 1 && row > 0 && lines.size() > fit) {
        pen.text(
            Ink.MUTED,
            "+" + UiText.count(lines.size() - row, "node"),
            margin(),
            top + rowHeight() / 2);
      } else {
        paintLine(pen, lines.get(row), top, width - margin());
      }
    }
  }

  private void paintLine(Pen pen, NodeReturn line, double top, double right) {
    double y = top + rowHeight() / 2;
    double x = margin() + Math.min(widthOf(UiText.node(line.node())), right / 2);
    pen.text(Ink.MUTED, UiText.node(line.node()), margin(), y, Math.max(1, x - margin()));
    targets.add(
        new Target(
            new Rectangle2D(0, top, Math.max(0, x), rowHeight()),
            null,
            nodeHelp.getOrDefault(line.node(), "")));
    x += margin();
    List<NodeReturn.Item> items =
        line.actors().stream().filter(item -> item.returned() || item.waitsForTurn()).toList();
    if (items.isEmpty()) {
      pen.text(
          line.count() == 0 ? Ink.FAINT : Ink.TEXT,
          line.count() == 0 ? "none" : UiText.count(line.count(), "actor"),
          x,
          y);
    }
    double mark = palette.em() * 0.8;
    for (int i = 0; i < items.size(); i++) {
      NodeReturn.Item item = items.get(i);
      double end = x + mark + widthOf(item.actor());
      if (end + (i < items.size() - 1 ? margin() + widthOf("+9") : 0) > right + margin() - 1) {
        paintRest(pen, items.subList(i, items.size()), x, top);
        return;
      }
      OutcomeMark.paint(pen, item.outcome(), item.fastPath(), x + palette.em() * 0.3, y);
      pen.text(
          item.actor().equals(selection.actor()) ? Ink.ACCENT : Ink.TEXT,
          item.actor(),
          x + mark,
          y);
      targets.add(
          new Target(
              new Rectangle2D(x, top, end - x, rowHeight()),
              item.actor(),
              (outcome(item) + ". " + item.clause()).strip()));
      x = end + margin();
    }
  }

  /** Counts the returned actors that did not fit, and names them in a tooltip. */
  private void paintRest(Pen pen, List<NodeReturn.Item> rest, double x, double top) {
    List<String> returned =
        rest.stream().filter(NodeReturn.Item::returned).map(GatheredStrip::outcome).toList();
    // The rest may all be waiting for their turn.
    String more = returned.isEmpty() ? "…" : "+" + returned.size();
    pen.text(Ink.MUTED, more, x, top + rowHeight() / 2);
    targets.add(
        new Target(
            new Rectangle2D(x, top, widthOf(more), rowHeight()),
            null,
            String.join("\n", returned)));
  }

  private static String outcome(NodeReturn.Item item) {
    return item.actor()
        + ": "
        + (item.fastPath() != null
            ? "fast: " + UiText.of(item.fastPath())
            : UiText.of(item.outcome()));
  }

  private @Nullable Target targetAt(MouseEvent event) {
    return targets.stream()
        .filter(target -> target.area().contains(event.getX(), event.getY()))
        .findFirst()
        .orElse(null);
  }

  private void point(@Nullable Target target) {
    setCursor(target != null && target.actor() != null ? Cursor.HAND : Cursor.DEFAULT);
    if (target == null || target.help().isEmpty()) {
      tip.hide();
      Tooltip.uninstall(this, tip);
    } else {
      tip.setText(target.help());
      Tooltip.install(this, tip);
    }
  }

  private double widthOf(String text) {
    return palette.width(text) * TEXT_SCALE;
  }

  private double margin() {
    return Math.rint(palette.em() * 0.4);
  }

  private double rowHeight() {
    return Math.rint(palette.em() * 1.3);
  }
}
