/** Unreal's replication without a graph. */
@NullMarked
package repscope.replication.legacy;

import org.jspecify.annotations.NullMarked;
