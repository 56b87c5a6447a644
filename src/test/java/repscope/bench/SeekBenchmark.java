package repscope.bench;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import repscope.model.command.Command;
import repscope.model.scene.Crowds;
import repscope.model.scene.Scene;
import repscope.model.scene.SceneView;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Area;
import repscope.model.world.LinkDef;
import repscope.sim.replay.Recording;
import repscope.sim.replay.ReplaySource;
import repscope.testing.Run;

/**
 * Records an hour of 8 clients and 500 moving actors, and times seeks in it. The first argument is
 * the side of the square that they share, in units; the smaller it is, the more each client has.
 */
public final class SeekBenchmark {
  private static final int TICKS = 3600 * 30;
  private static final int SEEKS = 400;

  private SeekBenchmark() {}

  public static void main(String[] args) {
    int side = args.length > 0 ? Integer.parseInt(args[0]) : 60_000;
    Random random = new Random(1);
    long empty = heap();
    Recording recording = new Recording(scene(side));
    long start = cpuNanos();
    long channels = 0;
    while (recording.tick() < TICKS) {
      recording.advance(recording.tick() % 15 == 0 ? List.of(command(random)) : List.of());
      channels += recording.simulation().cost().channels();
    }
    System.out.printf(
        Locale.ROOT,
        "recorded %,d ticks and %,d commands, %.3f ms of CPU a tick; a client has %d actors on average%n",
        TICKS,
        recording.take().history().size(),
        (cpuNanos() - start) / 1e6 / TICKS,
        channels / TICKS / 8);
    System.out.printf(
        Locale.ROOT,
        "%d snapshots, estimated at %d MB; the heap holds %d MB of %d MB%n",
        recording.snapshots().count(),
        recording.snapshots().bytes() >> 20,
        (heap() - empty) >> 20,
        Runtime.getRuntime().maxMemory() >> 20);
    ReplaySource source = recording.source();
    int[] targets = random.ints(SEEKS, 0, TICKS + 1).toArray();
    // The first seeks go to the ends of the widest gaps between snapshots, which are the worst
    // there are.
    int[] worst =
        IntStream.range(1, TICKS / 32)
            .map(step -> 32 * step + 29)
            .boxed()
            .map(tick -> new int[] {tick, tick - source.before(tick).tick()})
            .sorted(Comparator.comparingInt(entry -> -entry[1]))
            .limit(20)
            .mapToInt(entry -> entry[0])
            .toArray();
    System.out.printf(
        Locale.ROOT,
        "the longest replay for a seek is %d ticks%n",
        worst[0] - source.before(worst[0]).tick());
    System.arraycopy(worst, 0, targets, 0, worst.length);
    time(recording, targets);
  }

  private static void time(Recording recording, int[] targets) {
    double[] wall = new double[targets.length];
    double[] cpu = new double[targets.length];
    for (int i = 0; i < targets.length; i++) {
      long wallStart = System.nanoTime();
      long cpuStart = cpuNanos();
      recording.seek(targets[i]);
      cpu[i] = (cpuNanos() - cpuStart) / 1e6;
      wall[i] = (System.nanoTime() - wallStart) / 1e6;
    }
    report("clock", wall);
    report("CPU of the seeking thread", cpu);
  }

  private static void report(String title, double[] times) {
    Arrays.sort(times);
    System.out.printf(
        Locale.ROOT,
        "%d seeks, %s: median %.1f ms, 99th percentile %.1f ms, worst %.1f ms%n",
        times.length,
        title,
        times[times.length / 2],
        times[times.length * 99 / 100],
        times[times.length - 1]);
  }

  private static Scene scene(int side) {
    Area area = new Area(0, 0, side, side);
    Scene scene =
        Run.scene(
            """
        "classes": {"Walker": {"extends": "Character", "properties": {"Health": 100}}},
        "clients": [{"name": "Stub"}]
        """);
    return new Scene(
        1,
        "An hour",
        "",
        "",
        SceneView.NONE,
        1,
        30,
        scene.graph(),
        List.of(),
        scene.classes(),
        List.of(),
        List.of(),
        List.of(),
        new Crowds(
            List.of(
                new Crowds.OfClients(
                    "Bot", 8, "Walker", area, 600, 4, new LinkDef(60, 20, 0.02, 0, 0))),
            List.of(new Crowds.OfActors("Npc", 492, "Walker", area, 300, 0, false, null, false)),
            new Crowds.Churn("Health", 0.1)),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        null);
  }

  private static Command command(Random random) {
    String actor = "Npc" + (1 + random.nextInt(492));
    return random.nextBoolean()
        ? new Command.AddTag(actor, GameplayTag.of("State.Alert"))
        : new Command.RemoveTag(actor, GameplayTag.of("State.Alert"));
  }

  private static long cpuNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  private static long heap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
