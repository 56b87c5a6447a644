/** The Why panel. */
@NullMarked
package repscope.ui.why;

import org.jspecify.annotations.NullMarked;
