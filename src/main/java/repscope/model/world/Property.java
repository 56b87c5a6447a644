package repscope.model.world;

import java.util.List;
import repscope.model.value.ReplicationCondition;
import repscope.model.value.Value;
import repscope.util.Names;

/**
 * A property on the server.
 *
 * @param id names it on the wire; unique within its actor
 * @param base the value without the modifiers of running abilities
 * @param createdAt the actor's version when it was added
 * @param changedAt the actor's version when {@code value} last changed
 */
public record Property(
    int id,
    String name,
    Value base,
    Value value,
    ReplicationCondition condition,
    int createdAt,
    int changedAt) {
  static int indexIn(List<Property> properties, String name) {
    for (int i = 0; i < properties.size(); i++) {
      if (Names.same(properties.get(i).name, name)) {
        return i;
      }
    }
    return -1;
  }
}
