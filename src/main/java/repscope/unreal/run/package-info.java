/**
 * An Unreal log, or a file of trace lines, as a source of frames. Start at {@link
 * repscope.unreal.run.RunFile}.
 */
@NullMarked
package repscope.unreal.run;

import org.jspecify.annotations.NullMarked;
