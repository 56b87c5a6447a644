package repscope.ui.panels.cost;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import repscope.frame.Frame;
import repscope.frame.TickCost;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.ui.shell.TickAccumulator;
import repscope.util.RoundNumbers;

/** The cost of the latest ticks, oldest first, ending with {@code lastTick}. */
record CostHistory(int lastTick, List<TickCost> costs, Map<CostMetric, String> titles) {
  /** How many ticks a chart spans. */
  static final int SPAN = 300;

  static final CostHistory EMPTY = new CostHistory(0, List.of(), Map.of());

  /** Keeps the costs of the latest {@link #SPAN} ticks. */
  static final class Accumulation implements TickAccumulator.Strategy<ArrayDeque<TickCost>> {
    @Override
    public ArrayDeque<TickCost> start(Scene scene) {
      return new ArrayDeque<>();
    }

    @Override
    public void add(ArrayDeque<TickCost> costs, Frame frame, List<Command> live) {
      if (costs.size() == SPAN) {
        costs.removeFirst();
      }
      costs.add(frame.cost());
    }

    @Override
    public int firstTick(int tick) {
      return Math.max(1, tick - SPAN + 1);
    }

    @Override
    public boolean isCheap(Frame frame) {
      return true;
    }
  }

  int firstTick() {
    return lastTick - costs.size() + 1;
  }

  long at(CostMetric measure, int tick) {
    return measure.of(costs.get(tick - firstTick()));
  }

  double mean(CostMetric measure) {
    return costs.stream().mapToLong(measure::of).average().orElse(0);
  }

  long peak(CostMetric measure) {
    return costs.stream().mapToLong(measure::of).max().orElse(0);
  }

  /** The top of the chart: the next round number above the peak, so that it rarely changes. */
  long ceiling(CostMetric measure) {
    return peak(measure) == 0 ? 1 : Math.round(RoundNumbers.above((double) peak(measure)));
  }

  /** The charts in words, for a screen reader. */
  String summary() {
    if (costs.isEmpty()) {
      return "No tick has run";
    }
    return titles.keySet().stream()
        .map(
            measure ->
                titles.get(measure) + " " + at(measure, lastTick) + ", peak " + peak(measure))
        .collect(Collectors.joining(". ", "Ticks " + firstTick() + " to " + lastTick + ". ", ""));
  }
}
