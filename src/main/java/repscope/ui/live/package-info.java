/** Parts for panels whose contents change with every tick, and must stay usable meanwhile. */
@NullMarked
package repscope.ui.live;

import org.jspecify.annotations.NullMarked;
