package repscope.cli;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import repscope.io.file.TextFile;
import repscope.util.Names;

/** Records write failures, which a {@code PrintWriter} would hide. */
final class ErrorTrackingStream extends OutputStream {
  private final OutputStream target;
  private @Nullable IOException failure;

  /** Flushes the target after every write. */
  ErrorTrackingStream(OutputStream target) {
    this.target = target;
  }

  /** The failure to report, or null. A closed pipe, as with {@code | head}, is not reported. */
  @Nullable IOException failure() {
    return failure == null || Names.key(TextFile.reason(failure)).contains("pipe") ? null : failure;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      target.write(bytes, offset, length);
      target.flush();
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }
}
