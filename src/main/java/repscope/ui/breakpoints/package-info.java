/** The Breakpoints tab. */
@NullMarked
package repscope.ui.breakpoints;

import org.jspecify.annotations.NullMarked;
