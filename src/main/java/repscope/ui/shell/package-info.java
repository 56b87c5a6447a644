/** The frame of the window, and the {@link Workbench} through which features fill it. */
@NullMarked
package repscope.ui.shell;

import org.jspecify.annotations.NullMarked;
