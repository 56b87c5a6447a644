/** Finds and parses the dumps in an Unreal log. */
@NullMarked
package repscope.unreal.log;

import org.jspecify.annotations.NullMarked;
