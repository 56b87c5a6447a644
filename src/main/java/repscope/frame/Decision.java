package repscope.frame;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.replication.channel.ActorChannel;

/**
 * What the pipeline decided about one actor for one connection in this tick, with its figures.
 *
 * @param findings what each node that has to do with the actor did
 * @param distance from the viewer to the place that the driver uses
 * @param inRange whether the distance check lets it through, or would on its turn
 * @param lastSent the tick of its last regular send to this connection, or 0
 * @param closeTick when its open channel times out, or null if it is not open or never does
 * @param candidate its rank and score, if it was a candidate
 * @param forRpc whether it was sent only to carry an RPC
 */
public record Decision(
    Reason reason,
    Presence presence,
    List<NodeDecision> findings,
    double distance,
    boolean inRange,
    int lastSent,
    ActorChannel.State channel,
    @Nullable Integer closeTick,
    boolean dormantOnConnection,
    @Nullable Candidate candidate,
    boolean forRpc) {}
