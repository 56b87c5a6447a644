package repscope.ui.cost;

import java.util.function.ToLongFunction;
import repscope.sim.Cost;

/** A figure that the Cost tab charts. */
enum Measure {
  CHECKS("Relevancy checks", Cost::relevancyChecks),
  GATHERS("Node gathers", Cost::nodeGathers),
  CONSIDERED("Actors considered", Cost::actorsConsidered),
  CHANNELS("Open channels", Cost::channels),
  BYTES("Bytes sent", Cost::bytes);

  final String title;

  @SuppressWarnings("ImmutableEnumChecker") // An accessor holds no state.
  private final ToLongFunction<Cost> figure;

  Measure(String title, ToLongFunction<Cost> figure) {
    this.title = title;
    this.figure = figure;
  }

  long of(Cost cost) {
    return figure.applyAsLong(cost);
  }
}
