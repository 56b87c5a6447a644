package repscope.unreal.dump;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;

/**
 * What {@code PrintAllActorInfo} says of one actor. Whatever it does not say is null.
 *
 * @param className known only from an open channel
 * @param at as printed; {@link DumpSet#info} leaves out a place that the graph did not record
 * @param dormant whether it wants to be dormant
 * @param links one for each connection that has state for the actor
 * @param dependents the actors that are sent with it
 * @param parents the actors that it is sent with
 */
public record ActorInfo(
    String name,
    @Nullable String className,
    @Nullable Vec at,
    @Nullable Settings settings,
    @Nullable Boolean dormant,
    List<Link> links,
    List<String> dependents,
    List<String> parents) {
  /** An actor of which only the name is known. */
  public static ActorInfo named(String name) {
    return new ActorInfo(name, null, null, null, null, List.of(), List.of(), List.of());
  }

  /** 0 if it has none, or if the log does not give it. */
  public double cullDistance() {
    return settings == null ? 0 : settings.cullDistance();
  }

  /** This actor, with the links of another account of it, and the values that only that has. */
  public ActorInfo and(ActorInfo other) {
    return new ActorInfo(
        name,
        ObjectUtils.firstNonNull(className, other.className),
        ObjectUtils.firstNonNull(at, other.at),
        ObjectUtils.firstNonNull(settings, other.settings),
        ObjectUtils.firstNonNull(dormant, other.dormant),
        Stream.concat(links.stream(), other.links.stream()).toList(),
        dependents.isEmpty() ? other.dependents : dependents,
        parents.isEmpty() ? other.parents : parents);
  }

  ActorInfo withoutPlace() {
    return new ActorInfo(name, className, null, settings, dormant, links, dependents, parents);
  }

  ActorInfo withLinks(List<Link> others) {
    return new ActorInfo(name, className, at, settings, dormant, others, dependents, parents);
  }

  /**
   * Replication settings, with the engine's defaults for those that were not printed.
   *
   * @param cullDistance 0 means none
   * @param fastShared whether it has a {@code FastSharedReplicationFunc}
   */
  public record Settings(
      double cullDistance,
      int period,
      double distancePriority,
      double starvationPriority,
      double priorityBias,
      int channelTimeout,
      boolean fastShared) {}

  /**
   * A class, and its nearest ancestor that is written in C++.
   *
   * @param settings null in a routing dump
   */
  public record OfClass(String name, String nativeName, @Nullable Settings settings) {}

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
      @Nullable Boolean dormant) {
    /** This link, given to a controller unless it names one. */
    Link orOf(@Nullable String owner) {
      return controller != null
          ? this
          : new Link(owner, channelOpen, closing, cullDistance, lastSent, closeFrame, dormant);
    }
  }
}
