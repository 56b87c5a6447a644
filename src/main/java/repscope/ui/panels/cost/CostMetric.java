package repscope.ui.panels.cost;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import repscope.frame.Phrase;
import repscope.frame.TickCost;

/** A value that the Cost tab charts. */
enum CostMetric {
  CHECKS(Phrase.COST_CHECKS, TickCost::relevancyChecks),
  GATHERS(Phrase.COST_GATHERS, TickCost::nodeGathers),
  CONSIDERED(Phrase.COST_CONSIDERED, TickCost::actorsConsidered),
  CHANNELS(Phrase.COST_CHANNELS, TickCost::channels),
  BYTES(Phrase.COST_BYTES, TickCost::bytes);

  private final Phrase title;

  @SuppressWarnings("ImmutableEnumChecker") // An accessor holds no state.
  private final ToLongFunction<TickCost> figure;

  CostMetric(Phrase title, ToLongFunction<TickCost> figure) {
    this.title = title;
    this.figure = figure;
  }

  long of(TickCost cost) {
    return figure.applyAsLong(cost);
  }

  /** The metrics that a system has, in order, with their titles in its words. */
  static Map<CostMetric, String> titles(Function<Phrase, String> words) {
    Map<CostMetric, String> titles = new EnumMap<>(CostMetric.class);
    Stream.of(values()).forEach(metric -> titles.put(metric, words.apply(metric.title)));
    titles.values().removeIf(String::isEmpty);
    return titles;
  }
}
