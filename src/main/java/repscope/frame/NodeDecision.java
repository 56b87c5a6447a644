package repscope.frame;

import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;

/**
 * What one node did with one actor for one connection in this tick, in the node's own words.
 *
 * @param node the node that decided, or empty when none did
 * @param withheld why it did not return the actor, or null if it did
 * @param detail a clause such as "hides it for State.Invisible"
 * @param tag the actor's tag that hid it
 * @param sparesCull whether the list that holds it skips the distance check
 */
public record NodeDecision(
    String node,
    @Nullable Reason withheld,
    String detail,
    @Nullable GameplayTag tag,
    boolean sparesCull) {
  public static NodeDecision returned(String node, String detail) {
    return new NodeDecision(node, null, detail, null, false);
  }

  public static NodeDecision withheld(String node, Reason reason, String detail) {
    return new NodeDecision(node, reason, detail, null, false);
  }

  public static NodeDecision levelNotLoaded(String node, Actor actor) {
    return withheld(
        node,
        Reason.LEVEL_NOT_LOADED,
        "withholds it, as the client has not loaded the level " + actor.def().level());
  }

  public NodeDecision sparingCull(boolean spares) {
    return new NodeDecision(node, withheld, detail, tag, spares);
  }
}
