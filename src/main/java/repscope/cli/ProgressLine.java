package repscope.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.RunClock;

/** Shows how far a command is, on one line of standard error, if that is a terminal. */
final class ProgressLine implements RunClock, AutoCloseable {
  /** Marks standard error as a terminal. */
  static final class Terminal extends PrintWriter {
    private final boolean showsOutput;
    private String shown = "";

    /**
     * @param showsOutput whether standard output goes to a terminal too
     */
    Terminal(Writer writer, boolean showsOutput) {
      super(writer, true);
      this.showsOutput = showsOutput;
    }

    private void show(String text) {
      if (!text.equals(shown)) {
        String blanks = " ".repeat(Math.max(0, shown.length() - text.length()));
        shown = text;
        append("\r" + text + blanks + (text.isEmpty() ? "\r" : "")).flush();
      }
    }
  }

  private final @Nullable Terminal terminal;
  private String stage = "";
  private int percent = -1;

  ProgressLine(PrintWriter err) {
    this(err, false);
  }

  private ProgressLine(PrintWriter err, boolean printing) {
    terminal = err instanceof Terminal given && !(printing && given.showsOutput) ? given : null;
  }

  /**
   * For work that prints as it goes. It shows nothing if that output is on the terminal, where the
   * two would mix.
   */
  static ProgressLine besideOutput(PrintWriter err) {
    return new ProgressLine(err, true);
  }

  /** Whether a file descriptor of this process is a terminal. */
  @SuppressWarnings("SystemConsoleNull") // Java 17 has no other sign on systems without /proc.
  static boolean isTerminal(int descriptor) {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException e) {
      return System.console() != null;
    }
  }

  /** Names the work that the percentages from now on are of. */
  ProgressLine stage(String name) {
    stage = name + " ";
    percent = -1;
    return this;
  }

  /** Shows a text, for work whose length is not known. */
  void show(String text) {
    if (terminal != null) {
      terminal.show(text);
    }
  }

  void reached(int tick, int last) {
    progress((double) tick / Math.max(1, last));
  }

  @Override
  public long nanos() {
    return System.nanoTime();
  }

  @Override
  public void progress(double fraction) {
    int now = (int) (fraction * 100);
    if (now != percent) {
      percent = now;
      show(stage + now + "%");
    }
  }

  @Override
  public void close() {
    show("");
  }
}
