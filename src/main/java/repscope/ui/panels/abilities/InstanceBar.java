package repscope.ui.panels.abilities;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;

/** A running instance: a bar for its duration, and below it a lane for each of its time windows. */
final class InstanceBar extends VBox {
  private static final double BAR = 0.5;
  private static final double LANE = 1.5;

  private final Label name = new Label();
  private final Label time = Controls.label("", "note");
  private final Button end;
  private final Lanes lanes;

  InstanceBar(Palette palette, Consumer<String> endAbility) {
    lanes = new Lanes(palette);
    end = Controls.iconButton("end", Feather.X, "End", () -> endAbility.accept(name.getText()));
    HBox header = new HBox(name, Controls.spacer(), time, end);
    header.getStyleClass().add("instance-header");
    getStyleClass().add("instance");
    getChildren().addAll(header, lanes);
  }

  void show(AbilityModel.Running running, boolean ending) {
    name.setText(running.name());
    time.setText(ending ? "waiting to end" : running.time());
    end.setId("end-" + running.name());
    Controls.named(end, "End every instance of " + running.name());
    lanes.show(running);
  }

  private static final class Lanes extends CanvasPane {
    private AbilityModel.@Nullable Running running;

    Lanes(Palette palette) {
      super(palette);
    }

    void show(AbilityModel.Running next) {
      running = next;
      String windows =
          next.windows().stream().map(span -> "; " + words(span)).collect(Collectors.joining());
      setAccessibleText(next.name() + ", " + next.time() + windows);
      repaint();
    }

    @Override
    protected double computePrefHeight(double width) {
      int windows = running == null ? 0 : running.windows().size();
      return Math.ceil(palette.em() * (BAR + 0.1 + LANE * windows));
    }

    @Override
    protected double computePrefWidth(double height) {
      return 0;
    }

    @Override
    protected void paint(GraphicsContext g, double width, double height) {
      AbilityModel.Running shown = running;
      if (shown == null) {
        return;
      }
      double em = palette.em();
      int lastWindow = shown.windows().stream().mapToInt(AbilityModel.Span::to).max().orElse(0);
      int ticks = Objects.requireNonNullElse(shown.duration(), Math.max(lastWindow, shown.age()));
      double perTick = width / Math.max(1, ticks);
      double now = Math.min(width - 1, shown.age() * perTick);
      Pen pen = new Pen(g, palette);
      pen.box(Ink.GRID, 0, 0, width, BAR * em);
      pen.box(
          palette.get(Ink.ACCENT, shown.duration() == null ? 0.45 : 1), 0, 0, now + 1, BAR * em);
      pen.box(palette.get(Ink.ACCENT, 0.5), now, 0, 1, height);
      double top = (BAR + 0.15) * em;
      for (AbilityModel.Span span : shown.windows()) {
        double left = span.from() * perTick;
        double laneHeight = (LANE - 0.15) * em;
        g.setFill(span.open() ? palette.get(Ink.HAS, 0.4) : palette.get(Ink.FAINT, 0.2));
        g.fillRect(left, top, (span.to() - span.from()) * perTick, laneHeight);

        String words = words(span);
        double textLeft = Math.max(0, Math.min(left + em / 4, width - palette.width(words)));
        pen.text(Ink.TEXT, words, textLeft, top + laneHeight / 2, width);
        top += LANE * em;
      }
    }

    private static String words(AbilityModel.Span span) {
      return (span.open() ? "● " : "○ ") + span.tag() + " " + span.from() + "–" + span.to();
    }
  }
}
