/** The Why panel. */
@NullMarked
package repscope.ui.panels.why;

import org.jspecify.annotations.NullMarked;
