package repscope.analysis.why;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Cause;
import repscope.model.tags.GameplayTag;
import repscope.model.value.ReplicationCondition;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.Player;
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

  /** Every property that either side has. The player is null if the client is not connected. */
  public static List<PropertyComparison> all(
      Actor actor, @Nullable ReplicaView replica, @Nullable Player player) {
    boolean owner = player != null && actor.connection() == player.index();
    List<String> groups = player == null ? List.of() : player.netGroups();
    List<PropertyComparison> onServer = new ArrayList<>();
    for (Property property : actor.properties()) {
      onServer.add(
          new PropertyComparison(property.name(), property.value(), null, barred(property, owner)));
    }
    for (Subobject part : actor.subobjects()) {
      Cause keptBack = part.obstacle() != null ? Cause.SUBOBJECT_STAYS_ON_SERVER : Cause.OWNER_ONLY;
      for (Property property : part.properties()) {
        String path = part.name() + "/" + property.name();
        Cause barred =
            !part.travelsTo(owner)
                ? keptBack
                : part.isSharedWith(groups) ? barred(property, owner) : Cause.NOT_IN_NET_GROUP;
        onServer.add(new PropertyComparison(path, property.value(), null, barred));
      }
    }
    Map<String, PropertyComparison> found = new LinkedHashMap<>();
    onServer.forEach(reading -> found.put(Names.key(reading.path), reading));
    if (replica != null) {
      replica.properties().forEach(field -> fromClient(found, field.name(), field.value()));
      for (ReplicaView.Part part : replica.subobjects()) {
        part.properties()
            .forEach(field -> fromClient(found, part.name() + "/" + field.name(), field.value()));
      }
    }
    return List.copyOf(found.values());
  }

  /**
   * One clause for each difference between the client's copy and the server's actor that a send
   * would remove.
   */
  public static List<String> differences(
      Actor actor, ReplicaView replica, List<PropertyComparison> readings) {
    List<String> found = new ArrayList<>();
    for (PropertyComparison reading : readings) {
      if (reading.differs() && reading.barred == null) {
        found.add(
            "%s is %s on the client and %s on the server"
                .formatted(reading.path, show(reading.client), show(reading.server)));
      }
    }
    double off = replica.at().distance(actor.at());
    if (off >= 1) {
      found.add("its place is " + Names.figure(off) + " off");
    }
    if (!replica.tags().stream().map(GameplayTag::of).toList().equals(actor.tags().tags())) {
      found.add("its tags differ");
    }
    return found;
  }

  static String show(@Nullable Value value) {
    if (value == null) {
      return "none";
    }
    String text = value.show();
    if (text.codePointCount(0, text.length()) > LONGEST_SHOWN) {
      String start = text.substring(0, text.offsetByCodePoints(0, LONGEST_SHOWN / 2));
      text =
          start + "…" + text.substring(text.offsetByCodePoints(text.length(), -LONGEST_SHOWN / 2));
    }
    return value instanceof Value.Text ? "\"" + text + "\"" : text;
  }

  private static @Nullable Cause barred(Property property, boolean owner) {
    if (!property.condition().allows(owner)) {
      return owner ? Cause.SKIP_OWNER : Cause.OWNER_ONLY;
    }
    return property.condition() == ReplicationCondition.INITIAL_ONLY ? Cause.INITIAL_ONLY : null;
  }

  private static void fromClient(Map<String, PropertyComparison> found, String path, Value value) {
    found.merge(
        Names.key(path),
        new PropertyComparison(path, null, value, null),
        (known, seen) -> new PropertyComparison(known.path, known.server, value, known.barred));
  }
}
