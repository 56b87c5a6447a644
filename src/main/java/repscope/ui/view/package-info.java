/** The View menu: theme, presentation mode, and reaching each panel by keyboard. */
@NullMarked
package repscope.ui.view;

import org.jspecify.annotations.NullMarked;
