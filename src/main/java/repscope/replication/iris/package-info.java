/** Iris, Unreal's newer replication system. Each tick it filters, polls, prioritises and sends. */
@NullMarked
package repscope.replication.iris;

import org.jspecify.annotations.NullMarked;
