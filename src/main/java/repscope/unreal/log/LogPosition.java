package repscope.unreal.log;

import org.jspecify.annotations.Nullable;

/**
 * A place from which a log can be read again with the same result.
 *
 * @param line the number of the line that starts at the offset, from 1
 * @param request the command whose output is expected next
 */
record LogPosition(long offset, long line, @Nullable DumpCommand request) {
  static final LogPosition START = new LogPosition(0, 1, null);
}
