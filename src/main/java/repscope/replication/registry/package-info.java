/** The replication systems, node types and presets that a scene can name. */
@NullMarked
package repscope.replication.registry;

import org.jspecify.annotations.NullMarked;
