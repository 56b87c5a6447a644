/**
 * The workspace that runs the open scene under several graphs or settings, and says which to pick.
 */
@NullMarked
package repscope.ui.panels.compare;

import org.jspecify.annotations.NullMarked;
