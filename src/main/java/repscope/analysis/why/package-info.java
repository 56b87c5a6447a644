/**
 * Says why a client has or lacks an actor, a value or an RPC. A {@link RelevancyTracker} follows
 * one client and one actor through a run and gives the answers. Every decision comes from the
 * frames; this package only remembers decisions and builds their text.
 */
@NullMarked
package repscope.analysis.why;

import org.jspecify.annotations.NullMarked;
