/** The Budget tab: the scene's limits, and the search for the cheapest settings that meet them. */
@NullMarked
package repscope.ui.panels.budget;

import org.jspecify.annotations.NullMarked;
