/**
 * The inspector: the selected actor's team, abilities and tags, and the selected client's state.
 */
@NullMarked
package repscope.ui.panels.inspector;

import org.jspecify.annotations.NullMarked;
