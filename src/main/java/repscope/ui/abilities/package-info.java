/** The Abilities tab: the selected actor's tags, abilities, instances and attempts. */
@NullMarked
package repscope.ui.abilities;

import org.jspecify.annotations.NullMarked;
