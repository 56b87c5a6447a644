package repscope.ui.panels.timeline;

import javafx.scene.AccessibleRole;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import repscope.frame.CommandHistory;
import repscope.model.command.ScriptStep;
import repscope.model.format.FormatLimits;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.session.Session;
import repscope.ui.session.TickRange;
import repscope.ui.session.TimelinePosition;

/** The whole take on one line, with a notch for each command. */
final class Scrubber extends TimeAxis {
  Scrubber(Palette palette, Session session) {
    super(palette, session);
    setId("scrubber");
    setAccessibleRole(AccessibleRole.SLIDER);
    setAccessibleText("The current tick");
    Tooltip.install(this, new Tooltip("Drag to go to a tick. Shift-drag to loop a range."));
    setOnKeyPressed(this::key);
  }

  @Override
  TickRange range() {
    return TickRange.between(
        0, Math.max(session.position().source().end(), session.position().target()));
  }

  @Override
  double left() {
    return palette.em() * 0.7;
  }

  @Override
  void paint(Pen pen, double width, double height) {
    TimelinePosition position = session.position();
    GraphicsContext g = pen.g();
    double middle = Math.rint(height / 2);
    double em = palette.em();
    paintLoopAndCheckpoint(pen, height);
    g.setFill(palette.get(Ink.GRID));
    g.fillRoundRect(left(), middle - 2, right() - left(), 4, 4, 4);
    g.setFill(palette.get(Ink.ACCENT));
    g.fillRoundRect(left(), middle - 2, xOf(position.tick()) - left(), 4, 4, 4);

    CommandHistory history = position.source().history();
    // One notch per two pixels is enough, however many commands there are.
    for (ScriptStep step = history.after(0);
        step != null;
        step = history.after(Math.max(step.tick(), tickAt(xOf(step.tick()) + 2)))) {
      pen.box(Ink.MUTED, Math.rint(xOf(step.tick())), middle - em * 0.8, 1, em * 0.5);
    }
    pen.disc(palette.get(Ink.ACCENT), xOf(position.target()), middle, em * 0.55);
  }

  private void key(KeyEvent event) {
    TimelinePosition position = session.position();
    int second = position.source().scene().tickRate();
    int by =
        switch (event.getCode()) {
          case LEFT -> -1;
          case RIGHT -> 1;
          case PAGE_UP -> -second;
          case PAGE_DOWN -> second;
          case HOME -> -FormatLimits.TICKS;
          case END -> FormatLimits.TICKS;
          default -> 0;
        };
    if (by != 0) {
      event.consume();
      session.seekBy(by);
    }
  }
}
