/** Ability definitions and their running instances. */
@NullMarked
package repscope.ability;

import org.jspecify.annotations.NullMarked;
