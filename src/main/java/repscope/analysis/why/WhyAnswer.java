package repscope.analysis.why;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.Presence;
import repscope.frame.Reason;
import repscope.frame.RpcEvent;

/**
 * The answer to a question, at the end of a tick. Immutable.
 *
 * @param has whether the client has an actor of that name
 * @param reason the stage that decided the actor's fate in this tick
 * @param cause what lastingly decides the thing asked about
 * @param since the tick since which the cause has held, as far back as the witness saw
 * @param value for a question about a property, its two values
 * @param call for a question about an RPC, the latest news of it
 * @param rhythm the ticks over which the cause repeats itself, for one that does; else 0
 */
public record WhyAnswer(
    WhyQuestion question,
    int tick,
    boolean has,
    Presence presence,
    Reason reason,
    Cause cause,
    int since,
    String sentence,
    List<ChainStep> steps,
    @Nullable PropertyComparison value,
    @Nullable RpcEvent call,
    int rhythm) {}
