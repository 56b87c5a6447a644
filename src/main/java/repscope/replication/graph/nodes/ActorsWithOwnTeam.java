package repscope.replication.graph.nodes;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.util.Names;

/**
 * A team node's actors that have a team of their own. They need no owning connection, so they never
 * wait.
 */
final class ActorsWithOwnTeam {
  private static final ActorIdList EMPTY = new ActorIdList();
  private final ActorIdList all;

  // These are replaced, never changed, so copies can share them.
  private Map<String, ActorIdList> byTeam = Map.of();
  private Map<Integer, ActorIdList> byOwner = Map.of();
  private int relationsRevision = -1;

  ActorsWithOwnTeam() {
    all = new ActorIdList();
  }

  ActorsWithOwnTeam(ActorsWithOwnTeam other) {
    all = other.all.copy();
    byTeam = other.byTeam;
    byOwner = other.byOwner;
    relationsRevision = other.relationsRevision;
  }

  boolean isEmpty() {
    return all.isEmpty();
  }

  boolean contains(Actor actor) {
    return all.contains(actor.id());
  }

  void add(Actor actor) {
    all.add(actor.id());
    relationsRevision = -1;
  }

  void remove(Actor actor) {
    all.remove(actor.id());
    relationsRevision = -1;
  }

  ActorIdList ofTeam(@Nullable String team) {
    return team == null ? EMPTY : byTeam.getOrDefault(Names.key(team), EMPTY);
  }

  ActorIdList ownedBy(Player player) {
    return byOwner.getOrDefault(player.index(), EMPTY);
  }

  /** Sorts the actors again if any team or owner may have changed. */
  void prepare(WorldView world) {
    if (relationsRevision == world.relationsRevision()) {
      return;
    }
    relationsRevision = world.relationsRevision();
    byTeam = new HashMap<>();
    byOwner = new HashMap<>();
    for (int id : all.toArray()) {
      Actor actor = world.actor(id);
      byTeam
          .computeIfAbsent(Names.key(requireNonNull(actor.team())), team -> new ActorIdList())
          .add(id);
      byOwner.computeIfAbsent(actor.connection(), owner -> new ActorIdList()).add(id);
    }
  }
}
