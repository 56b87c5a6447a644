package repscope.ui.summary;

import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.Phrase;
import repscope.frame.ReplicationView;
import repscope.model.value.Vec;
import repscope.model.world.Actor;

/**
 * Where the graph believes that an actor is, when that is not where it is.
 *
 * @param recorded false if nothing has recorded a place, so that the graph uses the origin
 */
public record RecordedPlace(Vec at, boolean recorded, String cause) {
  /**
   * Whether the replication system measures distances to this actor. Before the first tick it has
   * measured none.
   */
  public static boolean isUsed(Frame frame, Actor actor) {
    return frame.has(FrameData.GRAPH_DEF)
        && frame.tick() > 0
        && actor.alive()
        && !frame.replication().routing(actor).nodes().isEmpty();
  }

  /** Null if the graph has the true place, or uses none. */
  public static @Nullable RecordedPlace ifWrong(Frame frame, Actor actor) {
    ReplicationView system = frame.replication();
    if (!isUsed(frame, actor)) {
      return null;
    }
    Vec at = system.recordedLocation(actor);
    return at.distance(actor.at()) < 1
        ? null
        : new RecordedPlace(
            at,
            system.hasRecordedLocation(actor),
            system.hasRecordedLocation(actor)
                ? frame.say(Phrase.PLACE_IS_OLD)
                : "No node records its place, so the graph uses the origin.");
  }
}
