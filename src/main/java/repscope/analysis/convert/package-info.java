/** Moving a scene from a graph to Iris, and what that changes. */
@NullMarked
package repscope.analysis.convert;

import org.jspecify.annotations.NullMarked;
