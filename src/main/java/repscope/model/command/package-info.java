/** The commands that change a run. */
@NullMarked
package repscope.model.command;

import org.jspecify.annotations.NullMarked;
