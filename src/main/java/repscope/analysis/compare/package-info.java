/** Runs one scene under several graphs or settings, and measures what each costs. */
@NullMarked
package repscope.analysis.compare;

import org.jspecify.annotations.NullMarked;
