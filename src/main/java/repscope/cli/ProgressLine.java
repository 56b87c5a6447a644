package repscope.cli;

import java.io.PrintWriter;
import repscope.analysis.compare.RunClock;

/** Shows a percentage on standard error, if RepScope runs in a terminal. */
final class ProgressLine implements RunClock, AutoCloseable {
  private final PrintWriter err;

  @SuppressWarnings("SystemConsoleNull") // On Java 17 a null console is the only sign of a pipe.
  private final boolean inTerminal = System.console() != null;

  private int shown = -1;

  ProgressLine(PrintWriter err) {
    this.err = err;
  }

  @Override
  public long nanos() {
    return System.nanoTime();
  }

  @Override
  public void progress(double fraction) {
    int percent = (int) (fraction * 100);
    if (inTerminal && percent != shown) {
      shown = percent;
      err.append("\r" + percent + "%").flush();
    }
  }

  @Override
  public void close() {
    if (shown >= 0) {
      err.append("\r    \r").flush();
    }
  }
}
