package repscope.unreal;

import org.jspecify.annotations.Nullable;

/**
 * A place from which a log can be read again with the same result.
 *
 * @param line the number of the line that starts at the offset, from 1
 * @param request the command whose output is awaited there
 */
record Mark(long offset, long line, @Nullable Request request) {
  static final Mark START = new Mark(0, 1, null);
}
