package repscope.ui.panels.timeline;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;
import repscope.model.scene.Scene;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.panels.timeline.ScrubberMarks.Mark;
import repscope.ui.panels.timeline.ScrubberMarks.PlacedLabel;
import repscope.ui.session.Session;
import repscope.ui.session.TickRange;
import repscope.ui.session.TimelinePosition;

/**
 * The whole take on one line in the bottom bar, with labelled marks for the script, the commands
 * and the checkpoints.
 */
final class Scrubber extends TimeAxis {
  private static final String HELP =
      "Drag to go to a tick. Shift-drag to loop a range. Up and Down go from mark to mark.";
  private static final int LEAST_SECONDS = 5;

  /** The line reaches the script's coming steps, if they are at most this far away. */
  private static final int SECONDS_AHEAD = 20;

  private static final double LABEL_SCALE = 0.85;
  private static final double MARK_SPACING = 3;

  private final Tooltip tooltip = new Tooltip(HELP);
  private @Nullable ScrubberMarks source;
  private List<Mark> marks = List.of();
  private List<PlacedLabel> labels = List.of();

  /**
   * The right end while the mouse is down. The counters beside the line change its width as the
   * tick changes.
   */
  private @Nullable Double heldRight;

  Scrubber(Palette palette, Session session) {
    super(palette, session);
    setId("scrubber");
    setAccessibleRole(AccessibleRole.SLIDER);
    setAccessibleText("The current tick");
    setAccessibleHelp(HELP);
    Tooltip.install(this, tooltip);
    setOnKeyPressed(this::key);
    setOnMouseMoved(this::hover);
    addEventFilter(MouseEvent.MOUSE_PRESSED, event -> heldRight = super.right());
    addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          heldRight = null;
          repaint();
        });
    session.onPosition(position -> repaint());
  }

  /** The line grows in steps, so that the marks stand still while the scene runs. */
  @Override
  TickRange range() {
    TimelinePosition position = session.position();
    if (!position.isSimulated()) {
      return TickRange.between(position.source().start(), position.source().end());
    }
    int second = position.source().scene().tickRate();
    int reached = Math.max(position.source().end(), position.target());
    int needed = Math.max(reached, source().lastStepUpTo(SECONDS_AHEAD * second) + second);
    int length = LEAST_SECONDS * second;
    while (length < needed) {
      length += length / 2;
    }
    return new TickRange(0, length);
  }

  @Override
  double left() {
    return palette.em() * 0.7;
  }

  @Override
  double right() {
    return heldRight != null ? heldRight : super.right();
  }

  List<PlacedLabel> labels() {
    return labels;
  }

  @Override
  int tickPressed(MouseEvent event) {
    return markAt(event).map(Mark::tick).orElseGet(() -> tickAt(event.getX()));
  }

  @Override
  void paint(Pen pen, double width, double height) {
    TimelinePosition position = session.position();
    GraphicsContext g = pen.g();
    double em = palette.em();
    double line = lineY();
    TickRange range = range();
    marks =
        source()
            .list(
                position,
                range.to(),
                (int)
                    Math.max(
                        1,
                        Math.ceil(
                            MARK_SPACING
                                * (range.to() - range.from())
                                / Math.max(1, right() - left()))));
    labels =
        ScrubberMarks.place(marks, this::xOf, text -> LABEL_SCALE * palette.width(text), width);
    paintLoop(pen, height);
    pen.box(palette.get(Ink.FAINT, 0.5), left(), line - 1, right() - left(), 1);
    g.setFill(palette.get(Ink.FAINT, 0.6));
    g.fillRoundRect(left(), line - 2, xOf(position.source().end()) - left(), 4, 4, 4);
    g.setFill(palette.get(Ink.ACCENT));
    g.fillRoundRect(left(), line - 2, xOf(position.tick()) - left(), 4, 4, 4);
    for (int i = marks.size() - 1; i >= 0; i--) {
      paintMark(pen, marks.get(i), line);
    }
    g.setFont(Font.font(palette.font().getFamily(), LABEL_SCALE * em));
    for (PlacedLabel label : labels) {
      pen.box(
          ink(label.mark()), Math.rint(xOf(label.mark().tick())), line - 0.55 * em, 1, 0.55 * em);
      pen.text(
          ink(label.mark()),
          label.text(),
          label.from(),
          line - 1.05 * em,
          label.to() - label.from());
    }
    pen.disc(palette.get(Ink.HEADER), xOf(position.target()), line, em * 0.5);
    pen.disc(palette.get(Ink.ACCENT), xOf(position.target()), line, em * 0.4);
  }

  @Override
  public Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
    TimelinePosition position = session.positionProperty().get();
    return switch (attribute) {
      case MIN_VALUE -> position == null ? 0.0 : (double) position.source().start();
      case MAX_VALUE -> position == null ? 0.0 : (double) position.source().end();
      case VALUE -> position == null ? 0.0 : (double) position.target();
      default -> super.queryAccessibleAttribute(attribute, parameters);
    };
  }

  private double lineY() {
    return Math.rint(getHeight() * 0.53);
  }

  /** The kinds differ in shape as well as colour. */
  private void paintMark(Pen pen, Mark mark, double y) {
    double x = Math.rint(xOf(mark.tick())) + 0.5;
    double r = palette.em() * 0.3;
    pen.g().setFill(palette.get(ink(mark)));
    switch (mark.kind()) {
      case CHECKPOINT -> pen.box(ink(mark), x - 1.5, y - 1.8 * r, 3, 3.6 * r);
      case COMMAND -> pen.disc(palette.get(ink(mark)), x, y, r);
      case SCRIPT ->
          pen.g()
              .fillPolygon(
                  new double[] {x, x + 1.2 * r, x, x - 1.2 * r},
                  new double[] {y - 1.2 * r, y, y + 1.2 * r, y},
                  4);
    }
  }

  private static Ink ink(Mark mark) {
    return switch (mark.kind()) {
      case CHECKPOINT -> Ink.DORMANT;
      case COMMAND -> Ink.TEXT;
      case SCRIPT -> Ink.MUTED;
    };
  }

  private ScrubberMarks source() {
    Scene scene = session.position().source().scene();
    if (source == null || !source.isFor(scene)) {
      source = new ScrubberMarks(scene);
    }
    return source;
  }

  /** The mark whose label or shape is under the mouse. */
  private Optional<Mark> markAt(MouseEvent event) {
    double x = event.getX();
    double reach = palette.em() * 0.45;
    Optional<Mark> labelled =
        labels.stream()
            .filter(label -> event.getY() < lineY() - reach && x >= label.from() && x <= label.to())
            .map(PlacedLabel::mark)
            .findFirst();
    ToDoubleFunction<Mark> distance = mark -> Math.abs(xOf(mark.tick()) - x);
    return labelled.or(
        () ->
            marks.stream()
                .filter(mark -> distance.applyAsDouble(mark) <= reach)
                .min(Comparator.comparingDouble(distance)));
  }

  private void hover(MouseEvent event) {
    Optional<Mark> mark = markAt(event);
    setCursor(mark.isPresent() ? Cursor.HAND : null);
    tooltip.setText(
        mark.map(
                found ->
                    marks.stream()
                        .filter(each -> each.tick() == found.tick())
                        .map(Mark::description)
                        .collect(Collectors.joining("\n")))
            .orElse(HELP));
  }

  private void key(KeyEvent event) {
    if (event.isShortcutDown() || event.isAltDown() || session.positionProperty().get() == null) {
      return;
    }
    int now = session.position().target();
    int second = session.position().source().scene().tickRate();
    switch (event.getCode()) {
      case LEFT -> session.seekBy(-1);
      case RIGHT -> session.seekBy(1);
      case PAGE_UP -> session.seekBy(-second);
      case PAGE_DOWN -> session.seekBy(second);
      case HOME -> session.seek(0);
      case END -> session.seekBy(Integer.MAX_VALUE);
      case UP -> markedTicks().filter(tick -> tick < now).max().ifPresent(session::seek);
      case DOWN -> markedTicks().filter(tick -> tick > now).min().ifPresent(session::seek);
      default -> {
        return;
      }
    }
    event.consume();
  }

  private IntStream markedTicks() {
    return marks.stream().mapToInt(Mark::tick);
  }
}
