/** RepScope's own files: scenes and recordings, in and out. */
@NullMarked
package repscope.io.scene;

import org.jspecify.annotations.NullMarked;
