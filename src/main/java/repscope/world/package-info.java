/** Classes, actors, subobjects, owners and movement. */
@NullMarked
package repscope.world;

import org.jspecify.annotations.NullMarked;
