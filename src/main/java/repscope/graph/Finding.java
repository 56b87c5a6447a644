package repscope.graph;

import org.jspecify.annotations.Nullable;
import repscope.tags.Tag;
import repscope.world.Actor;

/**
 * What one node did with one actor for one connection in this tick, in the node's own words.
 *
 * @param node the node that decided, or empty when none did
 * @param withheld why it did not return the actor, or null if it did
 * @param detail a clause such as "hides it for State.Invisible"
 * @param tag the actor's tag that hid it
 * @param sparesCull whether the list that holds it skips the distance check
 */
public record Finding(
    String node, @Nullable Reason withheld, String detail, @Nullable Tag tag, boolean sparesCull) {
  static Finding returned(String node, String detail) {
    return new Finding(node, null, detail, null, false);
  }

  static Finding withheld(String node, Reason reason, String detail) {
    return new Finding(node, reason, detail, null, false);
  }

  static Finding levelNotLoaded(String node, Actor actor) {
    return withheld(
        node,
        Reason.LEVEL_NOT_LOADED,
        "withholds it, as the client has not loaded the level " + actor.def().level());
  }

  Finding sparingCull(boolean spares) {
    return new Finding(node, withheld, detail, tag, spares);
  }
}
