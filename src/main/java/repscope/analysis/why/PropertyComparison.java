package repscope.analysis.why;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Cause;
import repscope.model.value.ReplicationCondition;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.Property;
import repscope.model.world.Subobject;
import repscope.util.Names;

/**
 * A property on the server and on one client. A value is null where there is none.
 *
 * @param path such as {@code Health} or {@code Potion/Charges}
 * @param barred the rule that keeps the server's value from this client, if one does
 */
public record PropertyComparison(
    String path, @Nullable Value server, @Nullable Value client, @Nullable Cause barred) {
  /** A sentence leaves out the middle of a longer value. */
  private static final int LONGEST_SHOWN = 40;

  public boolean differs() {
    return !Objects.equals(server, client);
  }

  /** The subobject's name, or null for a property of the actor itself. */
  public @Nullable String subobject() {
    return path.contains("/") ? path.substring(0, path.indexOf('/')) : null;
  }

  /** Every property that either side has. */
  public static List<PropertyComparison> all(
      Actor actor, @Nullable ReplicaView replica, boolean owner) {
    Map<String, PropertyComparison> found = new LinkedHashMap<>();
    actor
        .properties()
        .forEach(property -> fromServer(found, property.name(), property, barred(property, owner)));
    for (Subobject part : actor.subobjects()) {
      for (Property property : part.properties()) {
        fromServer(
            found,
            part.name() + "/" + property.name(),
            property,
            part.travelsTo(owner)
                ? barred(property, owner)
                : part.obstacle() != null ? Cause.SUBOBJECT_STAYS_ON_SERVER : Cause.OWNER_ONLY);
      }
    }
    if (replica != null) {
      replica.properties().forEach(field -> fromClient(found, field.name(), field.value()));
      replica
          .subobjects()
          .forEach(
              part ->
                  part.properties()
                      .forEach(
                          field ->
                              fromClient(found, part.name() + "/" + field.name(), field.value())));
    }
    return List.copyOf(found.values());
  }

  static String show(@Nullable Value value) {
    if (value == null) {
      return "none";
    }
    String whole = value.show();
    int length = whole.codePointCount(0, whole.length());
    String text =
        length <= LONGEST_SHOWN
            ? whole
            : whole.substring(0, whole.offsetByCodePoints(0, LONGEST_SHOWN / 2))
                + "…"
                + whole.substring(whole.offsetByCodePoints(whole.length(), -LONGEST_SHOWN / 2));
    return value instanceof Value.Text ? "\"" + text + "\"" : text;
  }

  private static @Nullable Cause barred(Property property, boolean owner) {
    if (!property.condition().allows(owner)) {
      return owner ? Cause.SKIP_OWNER : Cause.OWNER_ONLY;
    }
    return property.condition() == ReplicationCondition.INITIAL_ONLY ? Cause.INITIAL_ONLY : null;
  }

  private static void fromServer(
      Map<String, PropertyComparison> found,
      String path,
      Property property,
      @Nullable Cause barred) {
    found.put(Names.key(path), new PropertyComparison(path, property.value(), null, barred));
  }

  private static void fromClient(Map<String, PropertyComparison> found, String path, Value value) {
    found.merge(
        Names.key(path),
        new PropertyComparison(path, null, value, null),
        (known, seen) -> new PropertyComparison(known.path, known.server, value, known.barred));
  }
}
