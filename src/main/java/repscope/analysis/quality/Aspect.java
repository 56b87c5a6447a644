package repscope.analysis.quality;

import java.util.List;
import java.util.Objects;
import repscope.frame.connection.ReplicaView;
import repscope.model.tags.GameplayTag;
import repscope.model.value.ReplicationCondition;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Property;
import repscope.model.world.Subobject;

/** A part of an actor's state that changes and arrives by itself. */
enum Aspect {
  PLACE,
  DETAILS;

  /** The actor's version at the last change of this part. */
  int versionOf(Actor actor) {
    return this == PLACE ? actor.movedAt() : actor.detailsAt();
  }

  /** Whether the copy has all of this part that the client may get. */
  boolean isShown(Actor state, ReplicaView copy, Player player) {
    if (this == PLACE) {
      return Actor.whole(state.x()) == copy.x()
          && Actor.whole(state.y()) == copy.y()
          && Actor.whole(state.z()) == copy.z();
    }
    boolean owner = state.connection() == player.index();
    if (!Objects.equals(state.team(), copy.team())
        || !state.tags().tags().stream().map(GameplayTag::name).toList().equals(copy.tags())
        || !areShown(state.properties(), copy.properties(), owner)) {
      return false;
    }
    for (Subobject part : state.subobjects()) {
      if (part.travelsTo(owner)
          && part.isSharedWith(player.netGroups())
          && copy.subobjects().stream()
              .noneMatch(
                  had ->
                      had.id() == part.id()
                          && areShown(part.properties(), had.properties(), owner))) {
        return false;
      }
    }
    return copy.subobjects().stream()
        .allMatch(had -> state.subobjects().stream().anyMatch(part -> part.id() == had.id()));
  }

  private static boolean areShown(
      List<Property> properties, List<ReplicaView.Field> fields, boolean owner) {
    return properties.stream()
        .filter(
            property ->
                property.condition().allows(owner)
                    && property.condition() != ReplicationCondition.INITIAL_ONLY)
        .allMatch(
            property ->
                fields.stream()
                    .anyMatch(
                        field ->
                            field.id() == property.id() && field.value().equals(property.value())));
  }
}
