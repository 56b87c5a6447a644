/**
 * Going back in time. A {@link Recording} is a scene and its takes. A {@link ReplaySource} is an
 * immutable view of one take, which any thread may replay.
 */
@NullMarked
package repscope.sim.replay;

import org.jspecify.annotations.NullMarked;
