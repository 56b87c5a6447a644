/** Recordings as files: JSON lines, so that one that is cut off is good up to the cut. */
@NullMarked
package repscope.io.recording;

import org.jspecify.annotations.NullMarked;
