/** Breakpoints: conditions on a run, and the watcher that says when a tick meets one. */
@NullMarked
package repscope.explain.watch;

import org.jspecify.annotations.NullMarked;
