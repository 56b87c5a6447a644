/** Dotted tags, matching, and counted sets. */
@NullMarked
package repscope.model.tags;

import org.jspecify.annotations.NullMarked;
