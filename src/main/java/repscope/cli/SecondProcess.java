package repscope.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import repscope.ui.Launcher;

/** What the process that {@link Relaunch} starts does besides showing the window. */
final class SecondProcess {
  private static final int UNFINISHED = -1;
  private static final int TERMINATED = 143;

  /** The exit statuses after a hang-up, an interrupt and a request to end. */
  private static final Set<Integer> SIGNALLED = Set.of(129, 130, TERMINATED);

  /**
   * What the process says of itself just before Java writes any archive.
   *
   * @param status the program's own exit status, if it came to its end
   * @param shown whether the window opened, without which too few classes are loaded to be kept
   * @param mapped whether Java used the archive that it was given
   */
  record Report(int status, boolean shown, boolean mapped) {
    /** Null if the process crashed, or could not write it. */
    static @Nullable Report read(Path file) {
      try {
        String[] words = Files.readString(file).split(" ", -1);
        return words.length != 3
            ? null
            : new Report(
                Integer.parseInt(words[0]),
                Boolean.parseBoolean(words[1]),
                Boolean.parseBoolean(words[2]));
      } catch (IOException | NumberFormatException e) {
        return null;
      }
    }

    /** False if Java itself failed afterwards, as when the disk has no room for the archive. */
    boolean explains(int exit) {
      return exit == status || SIGNALLED.contains(exit);
    }

    int statusOr(int exit) {
      return status == UNFINISHED ? exit : status;
    }
  }

  private SecondProcess() {}

  /** Runs the program, and leaves a report in the file as the process exits. */
  static int run(Path report, IntSupplier program) {
    Thread watch = new Thread(SecondProcess::endWithTheFirst, "first process watch");
    watch.setDaemon(true);
    watch.start();
    AtomicInteger status = new AtomicInteger(UNFINISHED);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> leave(report, status.get())));
    status.set(program.getAsInt());
    return status.get();
  }

  /** The input closes when the first process has gone, even if that was killed. */
  @SuppressWarnings("SystemExitOutsideMain")
  private static void endWithTheFirst() {
    try {
      System.in.readAllBytes();
      System.exit(TERMINATED);
    } catch (IOException e) {
      System.err.println("repscope: cannot watch the process that started the window: " + e);
    }
  }

  private static void leave(Path report, int status) {
    try {
      boolean mapped = ClassArchive.isMappedFrom(requireNonNull(report.getParent()));
      Files.writeString(report, status + " " + Launcher.hasShown() + " " + mapped);
    } catch (IOException e) {
      System.err.println("repscope: the next start may be slower: " + e);
    }
    // While an archive is written, JavaFX complains of its stopped renderer, and Java words any
    // failure as one of starting.
    System.out.close();
    System.err.close();
  }
}
