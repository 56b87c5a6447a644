/** The Breakpoints tab. */
@NullMarked
package repscope.ui.panels.breakpoints;

import org.jspecify.annotations.NullMarked;
