package repscope.model.classes;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.model.format.Field;
import repscope.model.value.PropertyDef;

/**
 * A class with its inheritance resolved. {@link #get} gives any setting. The settings that every
 * tick reads are also copied into fields.
 */
public final class ActorClass {
  private final ClassDef resolved;
  private final String name;
  private final List<String> lineage;
  private final int period;
  private final boolean controller;
  private final double cullDistance;
  private final double updateHz;
  private final double distancePriority;
  private final double starvationPriority;
  private final double priorityBias;
  private final int channelTimeout;
  private final boolean multicastOpensChannel;
  private final boolean alwaysRelevant;
  private final boolean onlyRelevantToOwner;
  private final boolean useOwnerRelevancy;

  /** {@code resolved} states every setting, and holds all that the class inherits. */
  ActorClass(ClassDef resolved, List<String> lineage, int tickRate) {
    this.resolved = resolved;
    this.lineage = lineage;
    name = lineage.get(0);
    cullDistance = get(ClassSettings.CULL_DISTANCE);
    updateHz = get(ClassSettings.UPDATE_HZ);
    distancePriority = get(ClassSettings.DISTANCE_PRIORITY);
    starvationPriority = get(ClassSettings.STARVATION_PRIORITY);
    priorityBias = get(ClassSettings.PRIORITY_BIAS);
    channelTimeout = get(ClassSettings.CHANNEL_TIMEOUT);
    multicastOpensChannel = get(ClassSettings.MULTICAST_OPENS_CHANNEL);
    alwaysRelevant = get(ClassSettings.ALWAYS_RELEVANT);
    onlyRelevantToOwner = get(ClassSettings.ONLY_RELEVANT_TO_OWNER);
    useOwnerRelevancy = get(ClassSettings.USE_OWNER_RELEVANCY);

    period = (int) Math.max(1, Math.min(100_000_000, Math.round(tickRate / updateHz)));
    controller = lineage.contains("PlayerController");
  }

  /** The value that is in force for this class. */
  public <T> T get(Field<T> setting) {
    return requireNonNull(resolved.settings().get(setting));
  }

  public String name() {
    return name;
  }

  /** Its own name, then its ancestors' names up to {@code Actor}. */
  public List<String> lineage() {
    return lineage;
  }

  /** Ticks between sends, from {@link #updateHz} and the tick rate. */
  public int period() {
    return period;
  }

  /** Whether it is a {@code PlayerController}. */
  public boolean controller() {
    return controller;
  }

  /** 0 means no limit, as it is for all always-relevant and owner-only classes. */
  public double cullDistance() {
    return cullDistance;
  }

  public double updateHz() {
    return updateHz;
  }

  public double distancePriority() {
    return distancePriority;
  }

  public double starvationPriority() {
    return starvationPriority;
  }

  public double priorityBias() {
    return priorityBias;
  }

  /** 0 means that the channel never times out. */
  public int channelTimeout() {
    return channelTimeout;
  }

  public boolean multicastOpensChannel() {
    return multicastOpensChannel;
  }

  public boolean alwaysRelevant() {
    return alwaysRelevant;
  }

  public boolean onlyRelevantToOwner() {
    return onlyRelevantToOwner;
  }

  public boolean useOwnerRelevancy() {
    return useOwnerRelevancy;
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

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof ActorClass type
            && lineage.equals(type.lineage)
            && period == type.period
            && resolved.equals(type.resolved));
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name + resolved.settings().stated();
  }
}
