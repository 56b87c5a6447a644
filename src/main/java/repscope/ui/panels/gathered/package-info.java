/** Gathered: the lists that each node returned in this tick, and what became of each entry. */
@NullMarked
package repscope.ui.panels.gathered;

import org.jspecify.annotations.NullMarked;
