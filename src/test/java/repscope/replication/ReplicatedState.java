package repscope.replication;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import repscope.frame.connection.ReplicaView;
import repscope.model.tags.GameplayTag;
import repscope.model.value.ReplicationCondition;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Property;
import repscope.model.world.Subobject;
import repscope.net.client.Replica;

/**
 * An actor's state as a map from paths to values, so that the server's and a client's can be
 * compared.
 */
final class ReplicatedState {
  private static final String SUBOBJECTS = "subobjects";

  /** The subobjects of other net groups. A client may or may not have an old copy of them. */
  private static final String OPTIONAL = "optional";

  private ReplicatedState() {}

  /** What this client should have of the actor. */
  static Map<String, Object> of(Actor actor, Player player) {
    return of(actor, actor.connection() == player.index(), player.netGroups(), actor.team());
  }

  /** What a map should hold of the actor. */
  static Map<String, Object> inMap(Actor actor) {
    Map<String, Object> state = of(actor, false, List.of(), null);
    state.remove(OPTIONAL);
    return state;
  }

  /** What the copy has at the paths of {@code wanted}. */
  static Map<String, Object> of(Replica replica, Map<String, Object> wanted) {
    List<?> optional = (List<?>) wanted.getOrDefault(OPTIONAL, List.of());
    Map<String, Object> state =
        new TreeMap<>(
            Map.of(
                "at",
                List.of(replica.x(), replica.y(), replica.z()),
                "tags",
                replica.tags(),
                "team",
                String.valueOf(replica.team()),
                SUBOBJECTS,
                replica.subobjects().stream()
                    .filter(part -> !optional.contains(part.id()))
                    .map(ReplicaView.Part::name)
                    .sorted()
                    .toList()));
    replica.properties().forEach(field -> state.put("/" + field.name(), field.value()));
    replica
        .subobjects()
        .forEach(
            part ->
                part.properties()
                    .forEach(field -> state.put(part.name() + "/" + field.name(), field.value())));
    state.keySet().retainAll(wanted.keySet());
    return state;
  }

  /** The part of a wanted state that a copy must have. */
  static Map<String, Object> required(Map<String, Object> wanted) {
    Map<String, Object> state = new TreeMap<>(wanted);
    state.remove(OPTIONAL);
    return state;
  }

  private static Map<String, Object> of(
      Actor actor, boolean owner, List<String> groups, String team) {
    Map<String, Object> state = new TreeMap<>();
    state.put(
        "at", List.of(Actor.whole(actor.x()), Actor.whole(actor.y()), Actor.whole(actor.z())));
    state.put("tags", actor.tags().tags().stream().map(GameplayTag::name).toList());
    state.put("team", String.valueOf(team));
    Map<Boolean, List<Subobject>> shared =
        actor.subobjects().stream()
            .filter(part -> part.travelsTo(owner))
            .collect(Collectors.partitioningBy(part -> part.isSharedWith(groups)));
    state.put(SUBOBJECTS, shared.get(true).stream().map(Subobject::name).sorted().toList());
    state.put(OPTIONAL, shared.get(false).stream().map(Subobject::id).toList());
    Predicate<Property> due =
        property ->
            property.condition().allows(owner)
                && property.condition() != ReplicationCondition.INITIAL_ONLY;
    actor.properties().stream()
        .filter(due)
        .forEach(property -> state.put("/" + property.name(), property.value()));
    shared
        .get(true)
        .forEach(
            part ->
                part.properties().stream()
                    .filter(due)
                    .forEach(
                        property ->
                            state.put(part.name() + "/" + property.name(), property.value())));
    return state;
  }
}
