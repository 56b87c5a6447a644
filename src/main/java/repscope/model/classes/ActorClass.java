package repscope.model.classes;

import java.util.List;
import repscope.model.value.PropertyDef;

/**
 * A class with its inheritance worked out.
 *
 * @param lineage its own name, then its ancestors' up to {@code Actor}
 * @param cullDistance 0 means none, as it is for all always-relevant and owner-only classes
 * @param period ticks between sends, from {@code updateHz} and the tick rate
 * @param channelTimeout 0 means never
 * @param controller whether it is a {@code PlayerController}, kept apart since ranking asks often
 */
public record ActorClass(
    String name,
    List<String> lineage,
    double cullDistance,
    double updateHz,
    int period,
    double distancePriority,
    double starvationPriority,
    double priorityBias,
    int channelTimeout,
    boolean multicastOpensChannel,
    boolean alwaysRelevant,
    boolean onlyRelevantToOwner,
    boolean useOwnerRelevancy,
    boolean controller,
    List<PropertyDef> properties,
    List<String> abilities) {
  /** Whether this is the named class or a subclass of it. */
  public boolean isA(String className) {
    for (String ancestor : lineage) {
      if (ancestor.equalsIgnoreCase(className)) {
        return true;
      }
    }
    return false;
  }
}
