/** The server's map. */
@NullMarked
package repscope.ui.map;

import org.jspecify.annotations.NullMarked;
