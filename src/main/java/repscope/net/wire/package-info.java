/** The wire format: how messages become bytes, and back. */
@NullMarked
package repscope.net.wire;

import org.jspecify.annotations.NullMarked;
