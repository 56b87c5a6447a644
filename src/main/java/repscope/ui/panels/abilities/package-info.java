/** The Abilities tab: the selected actor's tags, abilities, instances and attempts. */
@NullMarked
package repscope.ui.panels.abilities;

import org.jspecify.annotations.NullMarked;
