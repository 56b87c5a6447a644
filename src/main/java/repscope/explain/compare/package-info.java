/** Runs one scene under several graphs or settings, and measures what each costs. */
@NullMarked
package repscope.explain.compare;

import org.jspecify.annotations.NullMarked;
