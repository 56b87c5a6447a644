/** Reads a game's ini files. */
@NullMarked
package repscope.unreal.ini;

import org.jspecify.annotations.NullMarked;
