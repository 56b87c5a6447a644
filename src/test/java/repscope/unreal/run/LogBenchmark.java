package repscope.unreal.run;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import repscope.frame.Frame;
import repscope.model.value.Vec;
import repscope.unreal.log.LogSource;
import repscope.unreal.log.ReadProgress;

/**
 * Writes a log of a given size in megabytes, opens it, and seeks in it. The manual's page on
 * performance has the command.
 */
public final class LogBenchmark {
  private static final int ACTORS = 300;
  private static final int SEEKS = 200;

  private LogBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    for (String megabytes : arguments) {
      Path log = Files.createTempFile("repscope-benchmark", ".log");
      try {
        write(log, Long.parseLong(megabytes) << 20);
        measure(log);
      } finally {
        Files.delete(log);
      }
    }
  }

  /**
   * In each frame a third of the actors are gathered, and one is replaced. Every 100th frame has
   * actor info.
   */
  private static void write(Path log, long bytes) throws IOException {
    try (Writer out = Files.newBufferedWriter(log)) {
      long written = 0;
      for (int frame = 1000; written < bytes; frame++) {
        StringBuilder text = new StringBuilder();
        List<String> names = new ArrayList<>();
        List<String> rows = new ArrayList<>();
        text.append(frame % 100 == 0 ? LogText.infoBanner(frame) : "");
        for (int id = frame; id < frame + ACTORS; id++) {
          String name = "Thing_C_" + id;
          names.add(name);
          if ((id + frame) % 3 == 0) {
            rows.add(
                (id + frame / 50) % 4 == 0 ? LogText.culled(name, 15020) : LogText.passed(name));
          }
          if (frame % 100 == 0) {
            text.append(LogText.global(name, new Vec(id, frame, 0), "CullDistance: 15000.00"))
                .append(
                    LogText.link(name, "PlayerController_0", false, frame - 1, frame + 6, false));
          }
        }
        text.append(LogText.frame(frame, 0, String.join(" ", names), rows.toArray(String[]::new)));
        for (String line : text.toString().lines().toList()) {
          String whole = "[2025.01.02-03.04.05:678][123]LogReplicationGraph: " + line + "\n";
          out.write(whole);
          written += whole.length();
        }
      }
    }
  }

  private static void measure(Path log) throws Exception {
    long start = System.nanoTime();
    LoggedRun run = RunFile.open(LogSource.of(log), ReadProgress.NONE).requireRun();
    double seconds = (System.nanoTime() - start) / 1e9;
    System.gc();
    long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    Random random = new Random(1);
    double[] millis = new double[SEEKS];
    long copies = 0;
    for (int i = 0; i < SEEKS; i++) {
      start = System.nanoTime();
      Frame frame = run.frame(run.start() + random.nextInt(run.frameCount()));
      copies += frame.connections().get(0).client().count();
      millis[i] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    System.out.printf(
        Locale.ROOT,
        "%d MB, %,d frames: opened in %.1f s, keeping %d MB; seek median %.1f ms, worst %.1f ms (%d copies a frame)%n",
        Files.size(log) >> 20,
        run.frameCount(),
        seconds,
        heap >> 20,
        millis[SEEKS / 2],
        millis[SEEKS - 1],
        copies / SEEKS);
  }
}
