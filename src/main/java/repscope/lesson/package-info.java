/** Lessons: their files, and the marking of answers by running the simulation. */
@NullMarked
package repscope.lesson;

import org.jspecify.annotations.NullMarked;
