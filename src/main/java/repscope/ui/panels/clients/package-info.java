/** The clients' own views of the world, and playing as one of them. */
@NullMarked
package repscope.ui.panels.clients;

import org.jspecify.annotations.NullMarked;
