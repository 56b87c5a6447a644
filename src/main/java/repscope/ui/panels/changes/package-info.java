/** The Changes panel. */
@NullMarked
package repscope.ui.panels.changes;

import org.jspecify.annotations.NullMarked;
