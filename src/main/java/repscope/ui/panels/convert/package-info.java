/** The To Iris tab: the scene's graph translated to Iris, and what the move would change. */
@NullMarked
package repscope.ui.panels.convert;

import org.jspecify.annotations.NullMarked;
