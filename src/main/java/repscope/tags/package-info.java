/** Dotted tags, matching, and counted sets. */
@NullMarked
package repscope.tags;

import org.jspecify.annotations.NullMarked;
