/** Reads and writes scene files, by the shapes that the model declares. */
@NullMarked
package repscope.io.scene;

import org.jspecify.annotations.NullMarked;
