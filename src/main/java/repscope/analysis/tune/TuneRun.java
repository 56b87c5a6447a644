package repscope.analysis.tune;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.CostMeter;
import repscope.analysis.compare.Recommendation;
import repscope.analysis.compare.RunClock;
import repscope.analysis.compare.RunCost;
import repscope.analysis.quality.BudgetCheck;
import repscope.analysis.quality.Miss;
import repscope.analysis.quality.Quality;
import repscope.model.scene.Budget;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.replication.NetDriver;
import repscope.sim.ExpectationChecker;
import repscope.sim.Simulation;

/**
 * One combination of settings, and how the scene fared with it.
 *
 * @param settings by the name of the {@link Knob}
 * @param budgeted the figures of the classes that the budget names
 * @param misses the worst first
 * @param doubt why its cost is misleading, or null
 */
public record TuneRun(
    Map<String, Double> settings,
    RunCost cost,
    List<Quality.OfClass> budgeted,
    List<Miss> misses,
    @Nullable String doubt) {
  /** Measures this many ticks, and runs on to the scene's last expectation. */
  static TuneRun of(
      Map<String, Double> settings, Scene scene, int ticks, RunClock clock, Runnable afterTick) {
    CostMeter meter = new CostMeter("", scene, clock);
    Simulation sim = meter.sim;
    // The runs themselves share the cores.
    sim.setThreads(NetDriver.Threads.ONE);
    BudgetCheck budget =
        new BudgetCheck(
            Objects.requireNonNullElse(scene.budget(), new Budget(null, List.of(), null, 0)),
            meter.quality);
    ExpectationChecker expectations = new ExpectationChecker(scene.expect());
    while (sim.tick() < ticks) {
      meter.step();
      budget.observe(sim);
      expectations.observe(sim);
      afterTick.run();
    }
    RunCost cost = meter.measure();
    String doubt =
        Recommendation.saturation(cost) != null ? Recommendation.saturation(cost) : meter.trouble();
    for (int last = ExpectationChecker.lastTick(scene); sim.tick() < last; afterTick.run()) {
      sim.step();
      expectations.observe(sim);
    }
    Stream<Miss> failed =
        expectations.failures().stream()
            .map(
                failure ->
                    new Miss(
                        "expect",
                        Double.POSITIVE_INFINITY,
                        "the expectation of line "
                            + failure.expectation().line()
                            + " fails in tick "
                            + failure.tick()
                            + ": "
                            + failure.message()));
    return new TuneRun(
        settings,
        cost,
        budget.figures(),
        Stream.concat(failed, budget.misses().stream()).toList(),
        doubt);
  }

  public boolean meets() {
    return misses.isEmpty();
  }

  /** Such as "Soldier.updateHz=10, Grid.buckets=2". */
  public String title() {
    return settings.entrySet().stream()
        .map(setting -> setting.getKey() + "=" + new Value.Num(setting.getValue()).show())
        .collect(Collectors.joining(", "));
  }

  /**
   * How far it is from meeting every limit; 0 if it does. A failed expectation counts as a limit
   * that is missed a thousand times over.
   */
  double shortfall() {
    return misses.stream().mapToDouble(miss -> Math.min(1000, miss.overshoot()) - 1).sum();
  }
}
