/** Takes, undo, recording files and crash recovery. */
@NullMarked
package repscope.ui.recording;

import org.jspecify.annotations.NullMarked;
