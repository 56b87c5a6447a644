/**
 * Says why a client has or lacks an actor, a value or an RPC. A {@link RelevancyTracker} follows
 * one client and one actor through a run and gives the answers; {@link
 * repscope.analysis.fixes.FixSearch} tries changes on copies of the run. Every decision is read
 * from the engine's verdicts; this package only remembers and words them.
 */
@NullMarked
package repscope.analysis.why;

import org.jspecify.annotations.NullMarked;
