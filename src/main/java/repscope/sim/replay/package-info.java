/**
 * Going back in time. A {@link Recording} is a scene and the takes made of it. Its {@link
 * ReplaySource} is one take as it stands, which any thread may replay.
 */
@NullMarked
package repscope.sim.replay;

import org.jspecify.annotations.NullMarked;
