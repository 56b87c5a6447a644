/** Actor channels, and the steps that work on them: filter, prioritise, send and close. */
@NullMarked
package repscope.replication.channel;

import org.jspecify.annotations.NullMarked;
