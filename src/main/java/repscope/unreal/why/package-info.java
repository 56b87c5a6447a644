/** Explains, from dumps alone, why a connection has or lacks an actor. */
@NullMarked
package repscope.unreal.why;

import org.jspecify.annotations.NullMarked;
