package repscope.unreal.dump;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;

/**
 * What {@code PrintAllActorInfo} says of one actor. Whatever it does not say is null.
 *
 * @param className known only from an open channel
 * @param dormant whether it wants to be dormant
 * @param links one for each connection that has state for the actor
 */
public record ActorInfo(
    String name,
    @Nullable String className,
    @Nullable Vec at,
    @Nullable Settings settings,
    @Nullable Boolean dormant,
    List<Link> links) {

  /** 0 if it has none, or if the log does not give it. */
  public double cullDistance() {
    return settings == null ? 0 : settings.cullDistance();
  }

  /**
   * Replication settings, with the engine's defaults for those that were not printed.
   *
   * @param cullDistance 0 means none
   */
  public record Settings(
      double cullDistance,
      int period,
      double distancePriority,
      double starvationPriority,
      double priorityBias,
      int channelTimeout) {}

  /** A class's settings, and its nearest ancestor that is written in C++. */
  public record OfClass(String name, String nativeName, Settings settings) {}

  /**
   * An actor's state on one connection. Frames count as the dump's do.
   *
   * @param controller the connection's player controller, which only a channel names
   * @param lastSent 0 if it was never sent
   */
  public record Link(
      @Nullable String controller,
      @Nullable Boolean channelOpen,
      boolean closing,
      @Nullable Double cullDistance,
      @Nullable Long lastSent,
      @Nullable Long closeFrame,
      @Nullable Boolean dormant) {}
}
