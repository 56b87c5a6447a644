/** A replication graph as a scene declares it: nodes, their settings, and routes. */
@NullMarked
package repscope.model.graph;

import org.jspecify.annotations.NullMarked;
