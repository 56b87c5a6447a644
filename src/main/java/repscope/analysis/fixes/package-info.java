/** Proposes changes, and tries each on a copy of the run. */
@NullMarked
package repscope.analysis.fixes;

import org.jspecify.annotations.NullMarked;
