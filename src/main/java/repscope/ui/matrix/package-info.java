/** Who has what: clients against actors. */
@NullMarked
package repscope.ui.matrix;

import org.jspecify.annotations.NullMarked;
