package repscope.model.classes;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import repscope.model.format.Field;
import repscope.model.value.PropertyDef;

/**
 * A class with its inheritance resolved. {@link #get} gives any setting. The settings that every
 * tick reads are also copied into components.
 *
 * @param resolved states every setting, and holds all that the class inherits
 * @param lineage its own name, then its ancestors' names up to {@code Actor}
 * @param period ticks between sends, from {@link #updateHz} and the tick rate
 * @param controller whether it is a {@code PlayerController}
 * @param cullDistance 0 means no limit, as it is for all always-relevant and owner-only classes
 * @param channelTimeout 0 means that the channel never times out
 */
public record ActorClass(
    ClassDef resolved,
    String name,
    List<String> lineage,
    int period,
    boolean controller,
    double cullDistance,
    double updateHz,
    double distancePriority,
    double starvationPriority,
    double priorityBias,
    double netPriority,
    int channelTimeout,
    int bytesPerSend,
    boolean multicastOpensChannel,
    boolean fastShared,
    boolean alwaysRelevant,
    boolean onlyRelevantToOwner,
    boolean useOwnerRelevancy) {

  static ActorClass of(ClassDef resolved, List<String> lineage, int tickRate) {
    double updateHz = get(resolved, ClassSettings.UPDATE_HZ);
    return new ActorClass(
        resolved,
        lineage.get(0),
        lineage,
        (int) Math.max(1, Math.min(100_000_000, Math.round(tickRate / updateHz))),
        lineage.contains("PlayerController"),
        get(resolved, ClassSettings.CULL_DISTANCE),
        updateHz,
        get(resolved, ClassSettings.DISTANCE_PRIORITY),
        get(resolved, ClassSettings.STARVATION_PRIORITY),
        get(resolved, ClassSettings.PRIORITY_BIAS),
        get(resolved, ClassSettings.NET_PRIORITY),
        get(resolved, ClassSettings.CHANNEL_TIMEOUT),
        get(resolved, ClassSettings.BYTES_PER_SEND),
        get(resolved, ClassSettings.MULTICAST_OPENS_CHANNEL),
        get(resolved, ClassSettings.FAST_SHARED),
        get(resolved, ClassSettings.ALWAYS_RELEVANT),
        get(resolved, ClassSettings.ONLY_RELEVANT_TO_OWNER),
        get(resolved, ClassSettings.USE_OWNER_RELEVANCY));
  }

  /** The value that is in force for this class. */
  public <T> T get(Field<T> setting) {
    return get(resolved, setting);
  }

  private static <T> T get(ClassDef resolved, Field<T> setting) {
    return requireNonNull(resolved.settings().get(setting));
  }

  public List<PropertyDef> properties() {
    return resolved.properties();
  }

  public List<String> abilities() {
    return Objects.requireNonNullElse(resolved.abilities(), List.of());
  }

  /** Whether this is the named class or a subclass of it. */
  public boolean isA(String className) {
    for (String ancestor : lineage) {
      if (ancestor.equalsIgnoreCase(className)) {
        return true;
      }
    }
    return false;
  }

  /** Hashes only the name, because a class may hold thousands of properties. */
  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name + resolved.settings().stated();
  }

  /**
   * Whether graphs leave this Unreal class unrouted on purpose: the engine's debug actor, or a
   * level script actor.
   */
  public static boolean isUnroutedOnPurpose(String className) {
    return className.equals("ReplicationGraphDebugActor") || className.endsWith("LevelScriptActor");
  }
}
