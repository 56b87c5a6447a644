/** Positions, areas and property values. */
@NullMarked
package repscope.model.value;

import org.jspecify.annotations.NullMarked;
