/** The Lessons side panel. */
@NullMarked
package repscope.ui.panels.lessons;

import org.jspecify.annotations.NullMarked;
