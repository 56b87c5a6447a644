/** Actors, subobjects, clients, owners and movement. */
@NullMarked
package repscope.model.world;

import org.jspecify.annotations.NullMarked;
