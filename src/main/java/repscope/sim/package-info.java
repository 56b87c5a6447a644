/** A scene's definition, the tick, and commands. */
@NullMarked
package repscope.sim;

import org.jspecify.annotations.NullMarked;
