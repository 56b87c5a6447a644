package repscope.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Times starts of the window from outside, by watching the screen that Xvfb keeps in a file. Run it
 * with {@code scripts/start-time.sh}.
 */
public final class StartTime {
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final int STARTS = Integer.getInteger("starts", 7);

  /** The light theme's colour for "has", which appears only after the first tick. */
  private static final int HAS = 0x12805c;

  /** The first rows of "Who has what", excluding its legend. */
  private static final int TOP = 570;

  private static final int RIGHT = 600;

  private StartTime() {}

  /** Takes the folder of Xvfb's screen, and the command. */
  public static void main(String[] args) throws IOException, InterruptedException {
    ProcessBuilder command = new ProcessBuilder(List.of(args).subList(1, args.length));
    command.environment().put("JAVA_TOOL_OPTIONS", "-Drepscope.home=" + Path.of(args[0], "home"));
    command.redirectError(ProcessBuilder.Redirect.DISCARD);
    try (FileChannel file = FileChannel.open(Path.of(args[0], "Xvfb_screen0"))) {
      int size = WIDTH * HEIGHT * Integer.BYTES;
      ByteBuffer screen =
          file.map(FileChannel.MapMode.READ_ONLY, file.size() - size, size)
              .order(ByteOrder.LITTLE_ENDIAN);
      double first = seconds(command, screen);
      double[] warm = new double[STARTS];
      for (int i = 0; i < STARTS; i++) {
        warm[i] = seconds(command, screen);
      }
      Arrays.sort(warm);
      System.out.printf(
          Locale.ROOT,
          "First start %.2f s; %d warm starts: median %.2f s, from %.2f to %.2f%n",
          first,
          STARTS,
          warm[STARTS / 2],
          warm[0],
          warm[STARTS - 1]);
    }
  }

  private static double seconds(ProcessBuilder command, ByteBuffer screen)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process app = command.start();
    try {
      while (!showsHas(screen)) {
        if (!app.isAlive() || System.nanoTime() - start > 60e9) {
          throw new IllegalStateException("the window never showed the running scene");
        }
        Thread.sleep(20);
      }
      return (System.nanoTime() - start) / 1e9;
    } finally {
      app.destroy();
      app.waitFor();
      Thread.sleep(500);
    }
  }

  private static boolean showsHas(ByteBuffer screen) {
    for (int y = TOP; y < HEIGHT; y += 2) {
      for (int x = 0; x < RIGHT; x += 2) {
        if ((screen.getInt((y * WIDTH + x) * Integer.BYTES) & 0xffffff) == HAS) {
          return true;
        }
      }
    }
    return false;
  }
}
