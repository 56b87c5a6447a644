package repscope.ui.panels.timeline;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;
import repscope.analysis.lanes.Lane;
import repscope.analysis.lanes.LaneCache;
import repscope.analysis.lanes.LaneEvent;
import repscope.frame.decision.FastPathResult;
import repscope.frame.decision.Presence;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.session.Selection;
import repscope.ui.session.Session;
import repscope.ui.session.TickRange;
import repscope.util.Names;

/** Draws the visible rows under a ruler, and describes what the pointer is over. */
final class LaneView extends TimeAxis {
  private static final int MOST_LINES = 4;
  private static final LaneCache.Strip BLANK = new LaneCache.Strip(List.of(), List.of(), List.of());

  /** The heading under the keyboard cursor, or null if the cursor is on the selection. */
  final ObjectProperty<LaneRows.@Nullable Key> heading = new SimpleObjectProperty<>();

  private TimeWindow window = TimeWindow.first(30);
  private List<LaneRows.Row> rows = List.of();
  private List<LaneCache.Strip> strips = List.of();
  private @Nullable Point2D pointer;

  LaneView(Palette palette, Session session) {
    super(palette, session);
    setId("lanes");
    setAccessibleText("Lanes");
    heading.addListener((p, was, now) -> repaint());
    setOnMouseMoved(event -> point(new Point2D(event.getX(), event.getY())));
    setOnMouseDragged(event -> point(null));
    setOnMouseExited(event -> point(null));
  }

  /** {@code known} has a strip for each row of the page that is not a heading. */
  void show(TimeWindow shown, List<LaneRows.Row> page, List<LaneCache.Strip> known) {
    Iterator<LaneCache.Strip> next = known.iterator();
    window = shown;
    rows = page;
    strips = page.stream().map(row -> row.isHeading() ? BLANK : next.next()).toList();
    repaint();
  }

  List<LaneRows.Row> rows() {
    return rows;
  }

  List<LaneCache.Strip> strips() {
    return strips;
  }

  int rowsThatFit() {
    return Math.max(1, (int) (getHeight() / rowHeight()) - 1);
  }

  /** The page's row at a pixel; -1 is the ruler. */
  int rowAt(double y) {
    return (int) (y / rowHeight()) - 1;
  }

  boolean isOnArrow(LaneRows.Row row, double x) {
    return row.isGroup() && x < palette.em() * (1.7 + row.depth());
  }

  @Override
  TickRange range() {
    return window.range();
  }

  @Override
  double left() {
    return Math.rint(palette.em() * 13);
  }

  @Override
  boolean isOnAxis(double x) {
    return x >= left() - 4;
  }

  @Override
  void paint(Pen pen, double width, double height) {
    GraphicsContext g = pen.g();
    for (int r = 0; r < rows.size(); r++) {
      paintLabel(pen, rows.get(r), (r + 1) * rowHeight(), width);
    }
    g.save();
    g.beginPath();
    // A clip of whole pixels needs no mask, which is slow under software rendering.
    g.rect(Math.rint(left() - palette.em() * 0.6), 0, Math.ceil(width), Math.ceil(height));
    g.clip();
    paintRuler(pen, height);
    paintLoopAndCheckpoint(pen, height);
    for (int r = 0; r < rows.size(); r++) {
      paintStrip(pen, rows.get(r), strips.get(r), Math.rint((r + 1.5) * rowHeight()));
    }
    pen.box(Ink.ACCENT, Math.rint(xOf(session.position().target())) - 1, 0, 2, height);
    g.restore();
    if (pointer != null) {
      paintNote(pen, pointer, width, height);
    }
  }

  /** Under a heading, a collapsed actor represents its selected pair. */
  private boolean isSelected(LaneRows.Row row) {
    Selection.Picked picked = session.selection().get();
    boolean closed = row.isGroup() && !row.open() && row.depth() > 0;
    return !row.isHeading()
        && row.lane().equals(new Lane(closed ? null : picked.client(), picked.actor()));
  }

  private void paintLabel(Pen pen, LaneRows.Row row, double top, double width) {
    GraphicsContext g = pen.g();
    boolean selected = isSelected(row);
    double em = palette.em();
    double y = top + rowHeight() / 2;
    if (selected || row.isGroup()) {
      pen.box(selected ? Ink.ACCENT_WASH : Ink.HEADER, 0, top, width, rowHeight());
    }
    if (isFocused() && row.key().equals(heading.get())) {
      g.setStroke(palette.get(Ink.ACCENT));
      g.setLineWidth(1);
      g.strokeRect(3.5, top + 0.5, width - 7, rowHeight() - 1);
    }
    double in = em * row.depth();
    g.setFill(palette.get(Ink.MUTED));
    if (row.isGroup() && row.open()) {
      double[] xs = {in + em * 0.55, in + em * 1.25, in + em * 0.9};
      g.fillPolygon(xs, new double[] {y - em * 0.2, y - em * 0.2, y + em * 0.25}, 3);
    } else if (row.isGroup()) {
      double[] xs = {in + em * 0.7, in + em * 0.7, in + em * 1.15};
      g.fillPolygon(xs, new double[] {y - em * 0.35, y + em * 0.35, y}, 3);
    }
    double x = in + em * 1.7;
    g.setFill(palette.get(selected ? Ink.ACCENT : row.isGroup() ? Ink.TEXT : Ink.MUTED));
    g.fillText(shortened(row.label(), (row.isHeading() ? width : left()) - x - em * 0.7), x, y);
  }

  private void paintRuler(Pen pen, double height) {
    int step = window.labelStep((right() - left()) / (palette.em() * 7));
    for (long tick = (window.from() + step - 1L) / step * step;
        tick <= range().to();
        tick += step) {
      double x = Math.rint(xOf((double) tick));
      String label = Names.figure((double) tick);
      pen.box(Ink.GRID, x, 3, 1, height);
      if (x + 4 + palette.width(label) < getWidth()) {
        pen.text(Ink.MUTED, label, x + 4, rowHeight() / 2);
      }
    }
  }

  private void paintStrip(Pen pen, LaneRows.Row row, LaneCache.Strip strip, double y) {
    for (LaneCache.Span span : strip.spans()) {
      double from = Math.rint(Math.max(left(), xOf(span.from() - 0.5)));
      double to = Math.rint(Math.min(right(), xOf(span.to() + 0.5)));
      if (span.presence() != null) {
        LaneMarks.bar(pen, span.presence(), row.lane().isPair(), from, to, y);
      } else {
        // Dots mark ticks that are still being replayed.
        for (double x = from; x < to; x += 8) {
          pen.box(Ink.FAINT, x, y, 1, 1);
        }
      }
    }
    double lastFast = 0;
    for (int sent : strip.fastSends()) {
      if (xOf(sent) - lastFast >= 3) {
        lastFast = xOf(sent);
        LaneMarks.fastSend(pen, Math.rint(lastFast), y);
      }
    }
    Map<LaneEvent.Kind, Double> lastX = new EnumMap<>(LaneEvent.Kind.class);
    // Marks of the same tick are drawn side by side, in order of occurrence.
    int tick = -1;
    double x = 0;
    for (LaneEvent mark : strip.marks()) {
      if (xOf(mark.tick()) - lastX.getOrDefault(mark.kind(), 0.0) >= 3) {
        x = mark.tick() == tick ? x + palette.em() * 0.7 : xOf(mark.tick());
        tick = mark.tick();
        lastX.put(mark.kind(), xOf(tick));
        LaneMarks.mark(pen, mark.kind(), x, y);
      }
    }
  }

  /** Describes a row at a pixel: the marks near it, or else the bar that contains it. */
  List<String> noteAt(int row, double x) {
    LaneCache.Strip strip = strips.get(row);
    double em = palette.em();
    List<String> lines = new ArrayList<>();
    for (LaneEvent mark : strip.marks()) {
      if (Math.abs(xOf(mark.tick()) + em * 0.3 - x) <= em * 0.9) {
        lines.add(Names.figure(mark.tick()) + ": " + mark.text());
      }
    }
    if (lines.size() > MOST_LINES) {
      lines.set(MOST_LINES - 1, "and " + (lines.size() - MOST_LINES + 1) + " more");
      return lines.subList(0, MOST_LINES);
    }
    for (LaneCache.Span span : strip.spans()) {
      if (lines.isEmpty() && xOf(span.from() - 0.5) <= x && x < xOf(span.to() + 0.5)) {
        String ticks = Names.figure(span.from()) + " to " + Names.figure(span.to());
        lines.add(ticks + ": " + words(rows.get(row).lane(), span.presence()));
      }
    }
    strip.fastSends().stream()
        .filter(tick -> xOf(tick - 0.5) <= x && x < xOf(tick + 0.5))
        .findFirst()
        .ifPresent(tick -> lines.add(Names.figure(tick) + ": " + FastPathResult.SENT.clause()));
    return lines;
  }

  private static String words(Lane lane, @Nullable Presence presence) {
    if (presence == null) {
      return "being replayed";
    }
    if (presence == Presence.UNKNOWN) {
      return "not in the log";
    }
    if (lane.actor() == null) {
      return lane.client() + (presence == Presence.HAS ? " is connected" : " is not connected");
    }
    if (lane.client() == null) {
      String state =
          presence == Presence.HAS
              ? " is awake"
              : presence == Presence.TORN_OFF ? " is torn off" : " is dormant";
      return lane.actor() + (presence == Presence.LACKS ? " does not exist" : state);
    }
    return lane.client()
        + switch (presence) {
          case HAS -> " has ";
          case LACKS, UNKNOWN -> " lacks ";

          case STALE -> " has a stale copy of ";
          case DORMANT -> " has a dormant copy of ";
          case FROM_MAP -> " has the map's copy of ";
          case GHOST -> " has a ghost of ";
          case TORN_OFF -> " has a torn-off copy of ";
        }
        + lane.actor();
  }

  private void paintNote(Pen pen, Point2D at, double width, double height) {
    int row = rowAt(at.getY());
    if (row < 0 || row >= rows.size() || !isOnAxis(at.getX())) {
      return;
    }
    List<String> lines =
        noteAt(row, at.getX()).stream().map(line -> shortened(line, width * 0.7)).toList();
    if (lines.isEmpty()) {
      return;
    }
    double line = palette.em() * 1.35;
    double wide = 14 + lines.stream().mapToDouble(palette::width).max().orElse(0);
    double high = 6 + line * lines.size();
    double right = at.getX() + 14;
    double x = Math.rint(right + wide < width ? right : Math.max(0, at.getX() - 14 - wide)) + 0.5;
    double y = Math.rint(Math.max(0, Math.min(height - high - 2, at.getY() + 8))) + 0.5;
    GraphicsContext g = pen.g();
    g.setFill(palette.get(Ink.SURFACE));
    g.fillRoundRect(x, y, wide, high, 6, 6);
    g.setStroke(palette.get(Ink.FAINT));
    g.setLineWidth(1);
    g.strokeRoundRect(x, y, wide, high, 6, 6);
    for (int i = 0; i < lines.size(); i++) {
      pen.text(Ink.TEXT, lines.get(i), x + 7, y + 3 + (i + 0.5) * line);
    }
  }

  private String shortened(String text, double room) {
    double width = palette.width(text);
    if (width <= room) {
      return text;
    }
    int fit = (int) Math.max(0, text.codePointCount(0, text.length()) * room / width - 2);
    return text.substring(0, text.offsetByCodePoints(0, fit)) + "…";
  }

  private void point(@Nullable Point2D at) {
    pointer = at;
    repaint();
  }

  private double rowHeight() {
    return Math.rint(palette.em() * 1.45);
  }
}
