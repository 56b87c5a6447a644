/** Who has what: clients against actors. */
@NullMarked
package repscope.ui.panels.matrix;

import org.jspecify.annotations.NullMarked;
