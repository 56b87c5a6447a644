/**
 * The Gathered tab: the lists that each node returned in this tick, and the outcome of each entry.
 */
@NullMarked
package repscope.ui.panels.gathered;

import org.jspecify.annotations.NullMarked;
