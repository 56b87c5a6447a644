package repscope.analysis.compare;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.analysis.quality.QualityMeter;
import repscope.frame.ReplicationView;
import repscope.frame.TickCost;
import repscope.model.scene.Scene;
import repscope.model.world.Problem;
import repscope.sim.Simulation;

/** Steps one run, and adds up what its ticks cost. */
public final class CostMeter {
  private static final long WARM_UP_NANOS = 700_000_000;
  private static final int WARM_UP_TICKS = 300;

  public final Simulation sim;
  public final QualityMeter quality;
  final String name;
  private final RunClock watch;
  private long checks;
  private long gathers;
  private long considered;
  private long sends;
  private long bytes;
  private long channels;
  private long nanos;

  public CostMeter(String name, Scene scene, RunClock watch) {
    this.name = name;
    this.watch = watch;
    sim = new Simulation(scene);
    quality = new QualityMeter(sim);
  }

  /**
   * Runs a temporary copy briefly, so that JIT compilation is not counted against the first graph.
   */
  public CostMeter warmedUp(double shareDone) {
    Simulation warmUp = sim.copy();
    for (long start = watch.nanos();
        warmUp.tick() < WARM_UP_TICKS && watch.nanos() - start < WARM_UP_NANOS; ) {
      warmUp.step();
      watch.progress(shareDone);
    }
    return this;
  }

  public void step() {
    long start = watch.nanos();
    sim.step();
    nanos += watch.nanos() - start;
    quality.observe(sim);
    TickCost cost = sim.cost();
    checks += cost.relevancyChecks();
    gathers += cost.nodeGathers();
    considered += cost.actorsConsidered();
    sends += cost.sends();
    bytes += cost.bytes();
    channels += cost.channels();
  }

  public RunCost measure() {
    double ticks = Math.max(1, sim.tick());
    return new RunCost(
        name,
        checks / ticks,
        gathers / ticks,
        considered / ticks,
        sends / ticks,
        bytes / ticks,
        channels / ticks,
        nanos / 1e6 / ticks,
        quality.quality());
  }

  /** Why this run's cost is misleading, or null. */
  public @Nullable String trouble() {
    if (sim.problems().latest().stream()
        .anyMatch(problem -> problem.code() == Problem.Code.TOO_MANY_CELLS)) {
      return "some actors fill too many cells to be kept in them";
    }
    ReplicationView system = sim.replication();
    int buckets = system.mostBuckets();
    List<ReplicationView.Grid> grids = system.grids();
    boolean flickers =
        sim.world().actors().stream()
            .filter(
                actor ->
                    actor.type().channelTimeout() > 0
                        && !actor.def().placed()
                        && actor.def().level() == null)
            .filter(
                actor -> buckets > system.channelLifetime(actor.type()) && !system.isStatic(actor))
            .anyMatch(actor -> grids.stream().anyMatch(grid -> grid.blockOf(actor) != null));
    return flickers ? "channels time out between a bucket's turns, so actors flicker" : null;
  }
}
