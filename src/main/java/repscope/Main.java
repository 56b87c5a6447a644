package repscope;

import repscope.cli.Cli;

/** The entry point. It is not a JavaFX application, so that commands run without a display. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(Cli.runInProcess(args));
  }
}
