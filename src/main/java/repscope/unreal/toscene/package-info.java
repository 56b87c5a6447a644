/** Makes a scene from a game's dumps and settings. */
@NullMarked
package repscope.unreal.toscene;

import org.jspecify.annotations.NullMarked;
