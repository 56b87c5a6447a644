/** The inspector's sections for an actor's state, a client's link and the running graph. */
@NullMarked
package repscope.ui.panels.inspector.sheet;

import org.jspecify.annotations.NullMarked;
