/** Finds the known traps in a scene, without running it. */
@NullMarked
package repscope.analysis.lint;

import org.jspecify.annotations.NullMarked;
