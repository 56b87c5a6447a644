package repscope.unreal.log;

import org.jspecify.annotations.Nullable;

/**
 * A place from which a log can be read again with the same result.
 *
 * @param line the number of the line that starts at the offset, from 1
 * @param request the command whose output is expected next
 */
public record LogPosition(long offset, long line, @Nullable DumpCommand request) {
  public static final LogPosition START = at(0, 1);

  /** The start of a line at which no command's output is expected. */
  public static LogPosition at(long offset, long line) {
    return new LogPosition(offset, line, null);
  }
}
