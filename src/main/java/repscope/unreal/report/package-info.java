/** HTML reports that end with the changes to make in Unreal. */
@NullMarked
package repscope.unreal.report;

import org.jspecify.annotations.NullMarked;
