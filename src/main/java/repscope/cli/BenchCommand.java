package repscope.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import repscope.io.file.BadInputException;
import repscope.io.json.JsonTrees;
import repscope.replication.NetDriver;
import repscope.sim.replay.Recording;
import repscope.util.Names;

@Command(
    name = "bench",
    description =
        "Time a scene's ticks, with every client decoding its packets and the recording on.")
final class BenchCommand extends SceneCommand {
  private static final int MAX_TICKS = 10_000_000;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      required = true,
      converter = TickOptions.class,
      description = "How many ticks are timed.")
  private int ticks;

  @Option(
      names = "--warm-up",
      paramLabel = "N",
      converter = TickOptions.class,
      description = "How many ticks run first, untimed (default 300).")
  private int warmUp = 300;

  @Option(names = "--one-thread", description = "Run every tick on one thread.")
  private boolean oneThread;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Mixin private GraphOption graph = new GraphOption();

  @Override
  public Integer call() throws BadInputException {
    if (ticks < 1 || ticks > MAX_TICKS) {
      throw usage("--ticks must be from 1 to " + Names.figure(MAX_TICKS));
    }
    Recording run = new Recording(graph.applyTo(load()));
    run.simulation().setThreads(oneThread ? NetDriver.Threads.ONE : NetDriver.Threads.AUTOMATIC);
    double[] times = time(run);
    double heap = heapMegabytes(run);
    double median = times[times.length / 2];
    double p99 = times[(int) Math.ceil(times.length * 0.99) - 1];
    double mean = Arrays.stream(times).average().orElse(0);
    double longest = times[times.length - 1];
    if (json) {
      ObjectNode out = JsonTrees.object().put("ticks", ticks).put("warmUpTicks", warmUp);
      out.put("msPerTick", median).put("p99MsPerTick", p99).put("meanMsPerTick", mean);
      printLine(out.put("maxMsPerTick", longest).put("heapMb", heap).toString());
    } else {
      int clients = run.simulation().connections().size();
      int actors = run.simulation().world().livingCount();
      formatLine(
          "%,d ticks after %,d of warm-up, with %,d clients and %,d actors",
          ticks, warmUp, clients, actors);
      formatLine(
          "median %.3f ms a tick, 99th percentile %.3f, mean %.3f, longest %.3f; heap %.0f MB",
          median, p99, mean, longest, heap);
    }
    return Cli.OK;
  }

  /** The duration of each timed tick in milliseconds, sorted. */
  private double[] time(Recording run) {
    double[] times = new double[ticks];
    try (ProgressLine progress = new ProgressLine(err())) {
      for (int i = -warmUp; i < ticks; i++) {
        long start = System.nanoTime();
        run.advance(List.of());
        if (i >= 0) {
          times[i] = (System.nanoTime() - start) / 1e6;
        }
        progress.progress((double) (i + warmUp) / (ticks + warmUp));
      }
    }
    Arrays.sort(times);
    return times;
  }

  private static double heapMegabytes(Recording run) {
    try {
      MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
      memory.gc();
      return Math.rint(memory.getHeapMemoryUsage().getUsed() / 1e5) / 10;
    } finally {
      Reference.reachabilityFence(run);
    }
  }
}
