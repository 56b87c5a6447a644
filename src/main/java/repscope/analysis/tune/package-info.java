/** The search for settings that meet a budget. */
@NullMarked
package repscope.analysis.tune;

import org.jspecify.annotations.NullMarked;
