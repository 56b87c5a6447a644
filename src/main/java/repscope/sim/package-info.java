/** The tick: runs commands, moves the world, and replicates. */
@NullMarked
package repscope.sim;

import org.jspecify.annotations.NullMarked;
