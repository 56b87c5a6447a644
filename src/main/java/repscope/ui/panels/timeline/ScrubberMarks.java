package repscope.ui.panels.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.apache.commons.lang3.StringUtils;
import repscope.frame.CommandHistory;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.ui.session.TimelinePosition;
import repscope.util.Names;

/** The marks of the current take, and the places of their labels. It draws nothing. */
final class ScrubberMarks {
  /** In the order in which they get room for a label. */
  enum Kind {
    CHECKPOINT("checkpoint"),
    COMMAND("your command"),
    SCRIPT("script");
    private final String noun;

    Kind(String noun) {
      this.noun = noun;
    }
  }

  record Mark(Kind kind, int tick, String text) {
    String description() {
      return "Tick " + Names.figure(tick) + ", " + kind.noun + ": " + text;
    }
  }

  /** A mark's label, from one pixel to another. */
  record PlacedLabel(Mark mark, String text, double from, double to) {}

  private static final int MAX_LABEL_LENGTH = 26;
  private static final double LABEL_GAP = 10;

  private final Scene scene;

  /** The first step of each tick in the script. */
  private final NavigableMap<Integer, ScriptStep> script = new TreeMap<>();

  ScrubberMarks(Scene scene) {
    this.scene = scene;
    scene.script().forEach(step -> script.putIfAbsent(step.tick(), step));
  }

  /** Compares by identity, because a scene can be large. */
  @SuppressWarnings("ReferenceEquality")
  boolean isFor(Scene other) {
    return scene == other;
  }

  /** The tick of the script's last step up to the given one, or 0. */
  int lastStepUpTo(int tick) {
    return Objects.requireNonNullElse(script.floorKey(tick), 0);
  }

  /**
   * The marks through a tick, by kind and then by tick. Those of one kind are at least {@code
   * spacing} ticks apart, so a long run costs no more than a short one.
   */
  List<Mark> list(TimelinePosition position, int through, int spacing) {
    List<Mark> marks = new ArrayList<>();
    position
        .checkpoints()
        .forEach((take, tick) -> marks.add(new Mark(Kind.CHECKPOINT, tick, take)));
    CommandHistory history = position.history();
    for (ScriptStep step = history.after(0);
        step != null;
        step = history.after(step.tick() + spacing - 1)) {
      marks.add(new Mark(Kind.COMMAND, step.tick(), CommandLabel.of(step.command())));
    }
    for (Map.Entry<Integer, ScriptStep> step = script.firstEntry();
        step != null;
        step = script.ceilingEntry(step.getKey() + spacing)) {
      marks.add(new Mark(Kind.SCRIPT, step.getKey(), CommandLabel.of(step.getValue().command())));
    }
    marks.removeIf(mark -> mark.tick > through);
    return marks;
  }

  /** Labels the marks that have room. A label starts at its mark, or else ends there. */
  static List<PlacedLabel> place(
      List<Mark> marks, IntToDoubleFunction xOf, ToDoubleFunction<String> widthOf, double width) {
    List<PlacedLabel> labels = new ArrayList<>();
    Mark previous = null;
    for (Mark mark : marks) {
      double x = xOf.applyAsDouble(mark.tick);
      // A drag is many equal commands in a row, and gets one label.
      boolean repeats =
          previous != null
              && previous.text.equals(mark.text)
              && x - xOf.applyAsDouble(previous.tick) < LABEL_GAP;
      previous = mark;
      if (repeats) {
        continue;
      }
      String text = StringUtils.abbreviate(mark.text, "…", MAX_LABEL_LENGTH);
      double size = widthOf.applyAsDouble(text);
      for (double from : new double[] {x - 3, x + 3 - size}) {
        if (from >= 0
            && from + size <= width
            && labels.stream()
                .allMatch(
                    other ->
                        from >= other.to + LABEL_GAP || from + size <= other.from - LABEL_GAP)) {
          labels.add(new PlacedLabel(mark, text, from, from + size));
          break;
        }
      }
    }
    return labels;
  }
}
