package repscope.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import repscope.analysis.compare.GraphComparison;
import repscope.frame.TickCost;
import repscope.io.scene.SampleScenes;
import repscope.model.scene.Scene;
import repscope.sim.replay.Recording;

/** Whole ticks of the battle royale, with the recording on, as a distribution of times. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 3)
@Measurement(iterations = 3, time = 3)
@Fork(value = 1, jvmArgsAppend = "-Xmx1g")
public class TickBenchmark {
  @Param({"scene", "legacy"})
  public String graph;

  private Recording run;

  @Setup
  public void load() {
    Scene scene = SampleScenes.find("battle-royale").load().scene();
    run = new Recording(scene.withGraph(GraphComparison.entry(graph, scene).graph()));
  }

  @Benchmark
  public TickCost tick() {
    run.advance(List.of());
    return run.simulation().cost();
  }
}
