/** Adding and removing clients and actors. */
@NullMarked
package repscope.ui.cast;

import org.jspecify.annotations.NullMarked;
