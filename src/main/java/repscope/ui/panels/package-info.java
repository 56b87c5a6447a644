/** The panels of the window, one in each subpackage. */
@NullMarked
package repscope.ui.panels;

import org.jspecify.annotations.NullMarked;
