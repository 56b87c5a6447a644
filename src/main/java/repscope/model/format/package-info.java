/**
 * The building blocks that declare the scene format: fields, their types, and shapes of objects.
 */
@NullMarked
package repscope.model.format;

import org.jspecify.annotations.NullMarked;
