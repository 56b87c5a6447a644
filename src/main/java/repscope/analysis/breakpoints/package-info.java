/** Breakpoints: conditions on a run, and the watcher that says when a tick meets one. */
@NullMarked
package repscope.analysis.breakpoints;

import org.jspecify.annotations.NullMarked;
