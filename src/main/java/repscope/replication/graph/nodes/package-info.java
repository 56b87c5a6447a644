/** The node types, except the grid. */
@NullMarked
package repscope.replication.graph.nodes;

import org.jspecify.annotations.NullMarked;
