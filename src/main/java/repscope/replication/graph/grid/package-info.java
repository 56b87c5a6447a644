/** The grid node, Unreal's {@code UReplicationGraphNode_GridSpatialization2D}. */
@NullMarked
package repscope.replication.graph.grid;

import org.jspecify.annotations.NullMarked;
