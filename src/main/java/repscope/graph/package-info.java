/** Nodes, routes and the legacy driver: which actors a connection should consider. */
@NullMarked
package repscope.graph;

import org.jspecify.annotations.NullMarked;
