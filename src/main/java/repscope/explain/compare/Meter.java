package repscope.explain.compare;

import repscope.sim.Cost;
import repscope.sim.Scene;
import repscope.sim.Simulation;

/** Steps one run, and adds up what its ticks cost. */
final class Meter {
  private static final long WARM_UP_NANOS = 700_000_000;
  private static final int WARM_UP_TICKS = 300;

  final Simulation sim;
  private final String name;
  private final Stopwatch watch;
  private long checks;
  private long gathers;
  private long considered;
  private long sends;
  private long bytes;
  private long channels;
  private long nanos;

  /**
   * First runs a throw-away copy for a moment, so that the first graph does not pay for compiling.
   */
  Meter(String name, Scene scene, Stopwatch watch, double shareDone) {
    this.name = name;
    this.watch = watch;
    sim = new Simulation(scene);
    Simulation rehearsal = sim.copy();
    for (long start = watch.nanos();
        rehearsal.tick() < WARM_UP_TICKS && watch.nanos() - start < WARM_UP_NANOS; ) {
      rehearsal.step();
      watch.progress(shareDone);
    }
  }

  void step() {
    long start = watch.nanos();
    sim.step();
    nanos += watch.nanos() - start;
    Cost cost = sim.cost();
    checks += cost.relevancyChecks();
    gathers += cost.nodeGathers();
    considered += cost.actorsConsidered();
    sends += cost.sends();
    bytes += cost.bytes();
    channels += cost.channels();
  }

  Measure measure() {
    double ticks = Math.max(1, sim.tick());
    return new Measure(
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
