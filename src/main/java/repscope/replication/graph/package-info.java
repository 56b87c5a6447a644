/** The replication graph: routes, and the interface of its nodes. */
@NullMarked
package repscope.replication.graph;

import org.jspecify.annotations.NullMarked;
