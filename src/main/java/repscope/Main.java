package repscope;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import repscope.cli.Cli;

/** The entry point. It is not a JavaFX application, so that commands run without a display. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // System.out would hide a full disk or a closed pipe.
    System.exit(Cli.run(new FileOutputStream(FileDescriptor.out), System.err, args));
  }
}
