/** Filter, rank, channels, the wire format, links, and the client that decodes it. */
@NullMarked
package repscope.net;

import org.jspecify.annotations.NullMarked;
