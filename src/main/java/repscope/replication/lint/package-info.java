/** What lint checks read and where they report, shared by the systems and the node types. */
@NullMarked
package repscope.replication.lint;

import org.jspecify.annotations.NullMarked;
