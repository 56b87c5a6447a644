/** Reads and writes recordings. The format is JSON lines, so a truncated file is still readable. */
@NullMarked
package repscope.io.recording;

import org.jspecify.annotations.NullMarked;
