/** What players see of a run, and whether that meets a budget. */
@NullMarked
package repscope.analysis.quality;

import org.jspecify.annotations.NullMarked;
