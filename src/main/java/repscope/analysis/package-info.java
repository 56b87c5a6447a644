/** Answers about a run: why, lint, the leak audit, and comparisons of graphs. */
@NullMarked
package repscope.analysis;

import org.jspecify.annotations.NullMarked;
