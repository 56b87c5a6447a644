/** A read-only view of one tick, and the decisions made in it. */
@NullMarked
package repscope.frame;

import org.jspecify.annotations.NullMarked;
