package repscope.model.world;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.util.Names;

/**
 * Updates owners, parents, teams and pawns after one change, and visits only the actors that the
 * change reaches. So a tick with many commands takes linear time. {@link RelationResolver} works
 * out the rest once in a tick.
 */
final class RelationUpdater {
  private final World world;
  private final ActorIdList tied;

  /** By the key of a name, the actors that have or once had it as owner or parent. */
  private final Map<String, ActorIdList> referrers = new HashMap<>();

  private final Deque<Actor> open = new ArrayDeque<>();

  RelationUpdater(World world, ActorIdList tied) {
    this.world = world;
    this.tied = tied;
    for (int i = 0; i < tied.size(); i++) {
      index(world.actor(tied.get(i)));
    }
  }

  /** Notes the names that the actor now refers to. */
  void index(Actor actor) {
    refer(actor, actor.ownerName);
    refer(actor, actor.def().dependsOn());
  }

  /** False if the actor is certainly no other's owner or parent. */
  boolean mayBeReferredTo(Actor actor) {
    return referrers.containsKey(Names.key(actor.name()));
  }

  /** After the actor was spawned, destroyed or changed. Returns the actors that were visited. */
  List<Actor> actorChanged(Actor actor) {
    for (Player player : world.players().possessing(actor.name())) {
      findPawn(player);
    }
    if (actor.alive()) {
      open.add(actor);
    }
    if (!actor.alive() || actor.spawnedAt() == world.tick()) {
      openReferrers(actor.name());
    }
    return spread(false);
  }

  /**
   * After these clients came, went, or changed their team or pawn. Returns the actors that were
   * visited.
   */
  List<Actor> playersChanged(Collection<Player> players) {
    for (Player player : players) {
      int before = player.pawn;
      if (!player.removed) {
        findPawn(player);
      }
      IntStream.of(before, player.pawn)
          .filter(id -> id != Actor.NONE)
          .mapToObj(world::actor)
          .filter(Actor::alive)
          .forEach(open::add);
      openReferrers(player.name());
    }
    return spread(true);
  }

  /**
   * @param toTheEnd whether to go on past an actor that keeps its client, whose team may be new
   */
  private List<Actor> spread(boolean toTheEnd) {
    Set<Actor> visited = new LinkedHashSet<>();
    for (Actor actor = open.poll(); actor != null; actor = open.poll()) {
      int before = actor.relations().player();
      update(actor);
      if ((visited.add(actor) && toTheEnd) || actor.relations().player() != before) {
        openReferrers(actor.name());
      }
    }
    return List.copyOf(visited);
  }

  private void update(Actor actor) {
    List<Player> possessing = world.players().possessing(actor.name());
    int owner = living(actor.ownerName);
    Player player;
    if (owner != Actor.NONE) {
      int index = world.actor(owner).relations().player();
      player = index == Actor.NONE ? null : world.players().get(index);
    } else if (actor.ownerName != null) {
      player = world.players().find(actor.ownerName);
    } else {
      player = possessing.isEmpty() ? null : possessing.get(0);
    }
    int parent = living(actor.def().dependsOn());
    if (parent != Actor.NONE) {
      tied.add(parent);
    }
    ActorRelations fresh =
        new ActorRelations(
            actor.ownerName != null || !possessing.isEmpty(),
            owner,
            player == null ? Actor.NONE : player.index(),
            player != null && player.connected ? player.index() : Actor.NONE,
            parent,
            actor.relations().leader(),
            actor.relations().dependents());
    if (!fresh.equals(actor.relations())) {
      actor.setRelations(fresh);
    }
    String ownTeam = actor.def().team();
    if (ownTeam == null) {
      actor.setTeam(player != null && player.connected ? player.team : null);
    } else if (!Names.same(ownTeam, actor.team())) {
      actor.setTeam(ownTeam);
    }
  }

  private void findPawn(Player player) {
    player.pawn = living(player.pawnName);
    if (player.pawn != Actor.NONE) {
      tied.add(player.pawn);
    }
  }

  private void refer(Actor actor, @Nullable String name) {
    if (name != null) {
      referrers.computeIfAbsent(Names.key(name), key -> new ActorIdList()).add(actor.id());
    }
  }

  private void openReferrers(String name) {
    ActorIdList ids = referrers.get(Names.key(name));
    if (ids != null) {
      ids.removeIf(id -> !world.actor(id).alive());
      for (int i = 0; i < ids.size(); i++) {
        open.add(world.actor(ids.get(i)));
      }
    }
  }

  private int living(@Nullable String name) {
    Actor actor = name == null ? null : world.living(name);
    return actor == null ? Actor.NONE : actor.id();
  }
}
