/** The simulation's thread, and how panels read from it and send commands to it. */
@NullMarked
package repscope.ui.session;

import org.jspecify.annotations.NullMarked;
