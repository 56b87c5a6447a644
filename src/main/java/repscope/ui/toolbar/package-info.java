/** The toolbar and the Run menu, and the hint line under them. */
@NullMarked
package repscope.ui.toolbar;

import org.jspecify.annotations.NullMarked;
