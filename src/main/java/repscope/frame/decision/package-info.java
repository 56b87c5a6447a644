/** Why an actor was or was not sent, as data. */
@NullMarked
package repscope.frame.decision;

import org.jspecify.annotations.NullMarked;
