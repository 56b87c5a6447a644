/** Finds the known traps in a scene, without running it. */
@NullMarked
package repscope.explain.lint;

import org.jspecify.annotations.NullMarked;
