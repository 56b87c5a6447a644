/** The Console tab. All but {@link ConsolePanel} works without a window. */
@NullMarked
package repscope.ui.panels.console;

import org.jspecify.annotations.NullMarked;
