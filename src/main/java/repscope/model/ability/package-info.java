/** Ability definitions and their running instances. */
@NullMarked
package repscope.model.ability;

import org.jspecify.annotations.NullMarked;
