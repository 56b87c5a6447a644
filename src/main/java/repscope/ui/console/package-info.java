/** The Console tab. All but {@link repscope.ui.console.ConsoleFeature} works without a window. */
@NullMarked
package repscope.ui.console;

import org.jspecify.annotations.NullMarked;
