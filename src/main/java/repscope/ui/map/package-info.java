/** Draws maps: the server's, each client's and a log's. */
@NullMarked
package repscope.ui.map;

import org.jspecify.annotations.NullMarked;
