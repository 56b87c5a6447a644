package repscope.frame.decision;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.model.world.Actor;

/**
 * What one node did with one actor for one connection in one tick.
 *
 * @param node the node that decided, or empty if none did
 * @param label the node's name as it is written in the middle of a sentence
 * @param withheld why the node did not return the actor, or null if it did
 * @param detail a clause such as "hides it for State.Invisible"
 * @param ignoresCull whether the list that holds the actor skips the distance check
 * @param remark why this connection is treated differently from others, such as "its own pawn";
 *     empty if the node treats all connections alike
 */
public record NodeDecision(
    String node,
    String label,
    @Nullable Reason withheld,
    String detail,
    Secrecy secrecy,
    boolean ignoresCull,
    String remark) {
  /** Whether the audit counts it as a leak if the client learns of the actor anyway. */
  public enum Secrecy {
    NONE,
    /** It is a secret, unless another node offers the actor to everyone. */
    UNLESS_SHARED,
    /** It is a secret, whatever other nodes do. */
    ALWAYS
  }

  public static NodeDecision returned(String node, String detail) {
    return new NodeDecision(node, node, null, detail, Secrecy.NONE, false, "");
  }

  public static NodeDecision withheld(String node, Reason reason, String detail) {
    return hidden(node, reason, detail, Secrecy.NONE);
  }

  public static NodeDecision hidden(String node, Reason reason, String detail, Secrecy secrecy) {
    return new NodeDecision(node, node, reason, detail, secrecy, false, "");
  }

  public static NodeDecision levelNotLoaded(String node, Actor actor) {
    return withheld(
            node,
            Reason.LEVEL_NOT_LOADED,
            "withholds it, as the client has not loaded the level " + actor.def().level())
        .remarking("level not loaded");
  }

  public NodeDecision ignoringCull(boolean ignores) {
    return new NodeDecision(node, label, withheld, detail, secrecy, ignores, remark);
  }

  public NodeDecision remarking(String words) {
    return new NodeDecision(node, label, withheld, detail, secrecy, ignoresCull, words);
  }

  public NodeDecision labelled(String other) {
    return new NodeDecision(node, other, withheld, detail, secrecy, ignoresCull, remark);
  }

  /** Whether the node returns the actor, in this tick or on its turn. */
  public boolean offers() {
    return withheld == null || withheld.isWaiting() || withheld == Reason.DORMANT;
  }

  /** The decision as a clause in the middle of a sentence. */
  public String clause() {
    return label.isEmpty() ? detail : label + " " + detail;
  }

  /**
   * Whether this withholds the actor at an earlier stage than the other. At the same stage, a
   * secret comes first.
   */
  public boolean stopsBefore(NodeDecision other) {
    int own = Objects.requireNonNullElse(withheld, Reason.SENT).progress();
    int others = Objects.requireNonNullElse(other.withheld, Reason.SENT).progress();
    return own < others
        || (own == others && secrecy != Secrecy.NONE && other.secrecy == Secrecy.NONE);
  }
}
