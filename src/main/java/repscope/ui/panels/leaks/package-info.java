/** The Leaks tab: what each client's bytes give away about hidden actors. */
@NullMarked
package repscope.ui.panels.leaks;

import org.jspecify.annotations.NullMarked;
