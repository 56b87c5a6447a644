/** The output of Unreal's debug commands, as data. */
@NullMarked
package repscope.unreal.dump;

import org.jspecify.annotations.NullMarked;
