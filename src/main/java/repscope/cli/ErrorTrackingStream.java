package repscope.cli;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import repscope.io.file.TextFile;
import repscope.util.Names;

/** Remembers why writing failed, which a {@code PrintWriter} would swallow. */
final class ErrorTrackingStream extends OutputStream {
  private final OutputStream target;
  private @Nullable IOException failure;

  /** The target is written to directly, so it needs no buffer of its own. */
  ErrorTrackingStream(OutputStream target) {
    this.target = target;
  }

  /** The failure to report. A reader that has seen enough, such as {@code head}, is not one. */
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
