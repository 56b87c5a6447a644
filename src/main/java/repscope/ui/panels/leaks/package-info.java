/** The Leaks tab: what the data sent to each client reveals about hidden actors. */
@NullMarked
package repscope.ui.panels.leaks;

import org.jspecify.annotations.NullMarked;
