package repscope.analysis.compare;

import repscope.frame.TickCost;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;

/** Steps one run, and adds up what its ticks cost. */
final class CostMeter {
  private static final long WARM_UP_NANOS = 700_000_000;
  private static final int WARM_UP_TICKS = 300;

  final Simulation sim;
  final String name;
  private final RunClock watch;
  private long checks;
  private long gathers;
  private long considered;
  private long sends;
  private long bytes;
  private long channels;
  private long nanos;

  /**
   * First runs a temporary copy briefly, so that JIT compilation is not counted against the first
   * graph.
   */
  CostMeter(String name, Scene scene, RunClock watch, double shareDone) {
    this.name = name;
    this.watch = watch;
    sim = new Simulation(scene);
    Simulation warmUp = sim.copy();
    for (long start = watch.nanos();
        warmUp.tick() < WARM_UP_TICKS && watch.nanos() - start < WARM_UP_NANOS; ) {
      warmUp.step();
      watch.progress(shareDone);
    }
  }

  void step() {
    long start = watch.nanos();
    sim.step();
    nanos += watch.nanos() - start;
    TickCost cost = sim.cost();
    checks += cost.relevancyChecks();
    gathers += cost.nodeGathers();
    considered += cost.actorsConsidered();
    sends += cost.sends();
    bytes += cost.bytes();
    channels += cost.channels();
  }

  RunCost measure() {
    double ticks = Math.max(1, sim.tick());
    return new RunCost(
        name,
        checks / ticks,
        gathers / ticks,
        considered / ticks,
        sends / ticks,
        bytes / ticks,
        channels / ticks,
        nanos / 1e6 / ticks);
  }
}
