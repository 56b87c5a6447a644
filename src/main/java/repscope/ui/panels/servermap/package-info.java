/** The map of the server's world. */
@NullMarked
package repscope.ui.panels.servermap;

import org.jspecify.annotations.NullMarked;
