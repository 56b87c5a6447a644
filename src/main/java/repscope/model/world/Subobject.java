package repscope.model.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A subobject on the server.
 *
 * @param id names it on the wire; unique within its actor
 * @param holder the outer's field or array that holds it
 */
public record Subobject(
    int id,
    String name,
    String holder,
    boolean inArray,
    Origin origin,
    boolean networked,
    boolean registered,
    boolean routesRpcs,
    List<String> netGroups,
    List<Property> properties) {
  /** Where a subobject came from. */
  public enum Origin {
    /** Declared, added, or copied as public. */
    ITEM,
    /** Copied without the public flag, so it exists on the server alone. */
    PLAIN_COPY,
    /** A running ability. It is sent only to the owner. */
    ABILITY
  }

  /** Why it stays on the server, or null if it is sent on its outer's channel. */
  public Problem.@Nullable Code obstacle() {
    if (origin == Origin.PLAIN_COPY) {
      return Problem.Code.SUBOBJECT_PLAIN_COPY;
    }
    if (!networked) {
      return Problem.Code.SUBOBJECT_NOT_NETWORKED;
    }
    return registered ? null : Problem.Code.SUBOBJECT_NOT_REGISTERED;
  }

  /** Whether it is sent to a connection that has its outer, if its net groups allow that. */
  public boolean travelsTo(boolean owner) {
    return obstacle() == null && (owner || origin != Origin.ABILITY);
  }

  /** Whether its net groups let it go to a client that is in these. */
  public boolean isSharedWith(List<String> groups) {
    return netGroups.isEmpty()
        || netGroups.stream().anyMatch(own -> groups.stream().anyMatch(own::equalsIgnoreCase));
  }

  public @Nullable Property property(String propertyName) {
    int index = Property.indexIn(properties, propertyName);
    return index < 0 ? null : properties.get(index);
  }

  Subobject withProperties(List<Property> changed) {
    return new Subobject(
        id, name, holder, inArray, origin, networked, registered, routesRpcs, netGroups, changed);
  }
}
