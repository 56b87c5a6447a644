/** The Lessons side panel. */
@NullMarked
package repscope.ui.lessons;

import org.jspecify.annotations.NullMarked;
