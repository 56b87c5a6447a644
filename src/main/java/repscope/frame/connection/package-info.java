/** What happened on one connection in a frame, and what its client has. */
@NullMarked
package repscope.frame.connection;

import org.jspecify.annotations.NullMarked;
