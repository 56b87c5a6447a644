package repscope.model.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Value;

/** What must hold at the end of each tick from {@code tick} through {@code until}. */
public sealed interface Expectation {
  int tick();

  int until();

  /** Where the scene file states it, or 0. */
  int line();

  /**
   * What a client has and has received.
   *
   * @param sent exactly the actors sent in the tick, in order; null means not checked
   * @param fastSent the same for the fast path, in any order
   */
  record OfClient(
      int tick,
      int until,
      int line,
      String client,
      List<String> has,
      List<String> lacks,
      List<String> rpcs,
      List<String> noRpcs,
      List<ExpectedValue> values,
      @Nullable List<String> sent,
      @Nullable List<String> fastSent)
      implements Expectation {}

  /** Exactly the abilities that run on an actor, in any order. */
  record OfActor(int tick, int until, int line, String actor, List<String> running)
      implements Expectation {}

  /** What a tick costs. */
  record OfCost(int tick, int until, int line, Cost cost) implements Expectation {}

  /** A tick's counters; null means not checked. */
  record Cost(
      @Nullable Long relevancyChecks,
      @Nullable Long nodeGathers,
      @Nullable Long actorsConsidered) {}

  /** A client's value of a property; null means that it has none. */
  record ExpectedValue(
      String actor, @Nullable String subobject, String property, @Nullable Value value) {}
}
