package repscope.ui.panels.cost;

import java.util.function.ToLongFunction;
import repscope.frame.TickCost;

/** A value that the Cost tab charts. */
enum CostMetric {
  CHECKS("Relevancy checks", TickCost::relevancyChecks),
  GATHERS("Node gathers", TickCost::nodeGathers),
  CONSIDERED("Actors considered", TickCost::actorsConsidered),
  CHANNELS("Open channels", TickCost::channels),
  BYTES("Bytes sent", TickCost::bytes);

  final String title;

  @SuppressWarnings("ImmutableEnumChecker") // An accessor holds no state.
  private final ToLongFunction<TickCost> figure;

  CostMetric(String title, ToLongFunction<TickCost> figure) {
    this.title = title;
    this.figure = figure;
  }

  long of(TickCost cost) {
    return figure.applyAsLong(cost);
  }
}
