/** The lists that a replication system gathers for a connection, and what it gathers them from. */
@NullMarked
package repscope.replication.gather;

import org.jspecify.annotations.NullMarked;
