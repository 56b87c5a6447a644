/** Reads Unreal's logs and settings. */
@NullMarked
package repscope.unreal;

import org.jspecify.annotations.NullMarked;
