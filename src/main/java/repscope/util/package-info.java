/** Small helpers that know nothing of replication. */
@NullMarked
package repscope.util;

import org.jspecify.annotations.NullMarked;
