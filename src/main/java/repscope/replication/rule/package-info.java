/** Expressions over an actor and a viewer, in the Common Expression Language (CEL). */
@NullMarked
package repscope.replication.rule;

import org.jspecify.annotations.NullMarked;
