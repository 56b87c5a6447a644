/** Breakpoints: conditions on a run, and the check of each tick against them. */
@NullMarked
package repscope.analysis.breakpoints;

import org.jspecify.annotations.NullMarked;
