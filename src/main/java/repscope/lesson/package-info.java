/** Reads lessons, and grades answers by running the simulation. */
@NullMarked
package repscope.lesson;

import org.jspecify.annotations.NullMarked;
