/** Reads and writes text files. */
@NullMarked
package repscope.io.file;

import org.jspecify.annotations.NullMarked;
