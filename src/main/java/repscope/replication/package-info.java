/** Decides which actors each connection is sent. */
@NullMarked
package repscope.replication;

import org.jspecify.annotations.NullMarked;
