/**
 * Going back in time. A {@link repscope.replay.Recording} is a scene and the takes made of it. Its
 * {@link repscope.replay.Reel} is one take as it stands, which any thread may replay.
 */
@NullMarked
package repscope.replay;

import org.jspecify.annotations.NullMarked;
