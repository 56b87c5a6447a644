/** The "Who has what" tab: a table of clients by actors. */
@NullMarked
package repscope.ui.panels.matrix;

import org.jspecify.annotations.NullMarked;
