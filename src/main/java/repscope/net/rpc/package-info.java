/** The log of RPCs, and the rules for RPCs on subobjects. */
@NullMarked
package repscope.net.rpc;

import org.jspecify.annotations.NullMarked;
