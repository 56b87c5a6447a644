package repscope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import repscope.ui.Launcher;

/** What the process that {@link Relaunch} starts does besides showing the window. */
final class SecondProcess {
  private static final int TERMINATED = 143;

  private SecondProcess() {}

  static void install(Path proof) {
    Thread watch = new Thread(SecondProcess::endWithTheFirst, "first process watch");
    watch.setDaemon(true);
    watch.start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> leave(proof)));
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

  private static void leave(Path proof) {
    try {
      if (Launcher.hasShown()) {
        Files.createFile(proof);
      }
    } catch (IOException e) {
      System.err.println("repscope: the next start may be slower: " + e);
    }
    // JavaFX complains of its stopped renderer if a signal ends it while an archive is written.
    System.err.close();
  }
}
