/** Immutable pictures of a simulation, taken between ticks, that any thread may read. */
@NullMarked
package repscope.sim.snapshot;

import org.jspecify.annotations.NullMarked;
