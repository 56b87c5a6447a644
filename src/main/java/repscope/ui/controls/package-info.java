/** Controls and dialogs that the panels share. */
@NullMarked
package repscope.ui.controls;

import org.jspecify.annotations.NullMarked;
