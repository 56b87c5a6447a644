package repscope.frame.decision;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was decided for one actor on one connection in one tick, with the figures.
 *
 * @param nodes the decision of each node that holds the actor
 * @param distance from the nearest viewer to the actor's recorded location
 * @param cullDistance the actor's cull distance on this connection, or 0 for none
 * @param inRange whether it passes the distance check, or would pass on its turn
 * @param lastSent the tick of its last regular send to this connection, or 0
 * @param closeTick when its channel times out; null if the channel is not open or never times out
 * @param candidate its rank and score, if it was a candidate
 * @param forRpc whether it was sent only to carry an RPC
 * @param period its period on this connection, which a grid can set by distance and direction
 * @param lingering whether it is still sent although it is no longer relevant
 * @param fastPath what the fast path did with it, or null if it was not returned for that path
 */
public record Decision(
    Reason reason,
    List<NodeDecision> nodes,
    double distance,
    double cullDistance,
    boolean inRange,
    int lastSent,
    ChannelState channel,
    @Nullable Integer closeTick,
    boolean dormantOnConnection,
    @Nullable Candidate candidate,
    boolean forRpc,
    int period,
    boolean lingering,
    @Nullable FastPathResult fastPath) {
  /** Whether the actor reaches this connection only with its parent. */
  public boolean isDependent() {
    return nodes.get(0).withheld() == Reason.PARENT_NOT_SENT;
  }

  /**
   * The node that offers the actor. It is the same on and off the actor's turn. A dependent has
   * none.
   */
  public @Nullable NodeDecision offer() {
    if (!nodes.isEmpty() && isDependent()) {
      return null;
    }
    return nodes.stream()
        .filter(NodeDecision::offers)
        .min(Comparator.comparing(node -> !node.ignoresCull()))
        .orElse(null);
  }

  /**
   * The node that withholds the actor in order to keep it secret, whether or not another node sends
   * it.
   */
  public @Nullable NodeDecision hider() {
    boolean shared =
        nodes.stream()
            .anyMatch(
                node ->
                    node.secrecy() == NodeDecision.Secrecy.NONE
                        && node.withheld() != Reason.OTHER_OWNER
                        && node.withheld() != Reason.AWAITING_OWNER);
    return nodes.stream()
        .filter(
            node ->
                node.secrecy() == NodeDecision.Secrecy.ALWAYS
                    || (node.secrecy() == NodeDecision.Secrecy.UNLESS_SHARED && !shared))
        .findFirst()
        .orElse(null);
  }
}
