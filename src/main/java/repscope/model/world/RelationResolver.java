package repscope.model.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.util.Names;

/** Looks up the names by which actors and clients refer to each other, and follows their chains. */
final class RelationResolver {
  private final World world;
  private final Map<String, Player> byName = new HashMap<>();
  private final Map<Integer, Player> byPawn = new HashMap<>();
  private final Map<Integer, List<Integer>> dependents = new HashMap<>();

  private RelationResolver(World world) {
    this.world = world;
  }

  /** Renews the ties of the listed actors, first adding to the list any that others refer to. */
  static void resolve(World world, ActorIdList tied) {
    RelationResolver resolver = new RelationResolver(world);
    resolver.resolvePlayers(tied);
    for (int id : tied.toArray()) {
      int parent = resolver.living(world.actor(id).def().dependsOn());
      if (parent != Actor.NONE) {
        resolver.dependents.computeIfAbsent(parent, key -> new ArrayList<>()).add(id);
        tied.add(parent);
      }
    }
    for (int i = 0; i < tied.size(); i++) {
      resolver.resolveActor(world.actor(tied.get(i)), tied.size());
    }
  }

  private void resolvePlayers(ActorIdList tied) {
    for (Player player : world.players().all()) {
      byName.put(Names.key(player.name()), player);
      player.pawn = living(player.pawnName);
      player.teammates = List.of(player.index());
      if (player.pawn != Actor.NONE) {
        byPawn.putIfAbsent(player.pawn, player);
        tied.add(player.pawn);
      }
    }
    Map<String, List<Integer>> teams = new HashMap<>();
    for (Player player : world.players().connected()) {
      if (player.team != null) {
        List<Integer> members = teams.computeIfAbsent(player.team, key -> new ArrayList<>());
        members.add(player.index());
        player.teammates = Collections.unmodifiableList(members);
      }
    }
  }

  private void resolveActor(Actor actor, int longestChain) {
    Player player = playerOf(actor, longestChain);
    int leader = living(actor.def().follows());
    for (int hops = 0; leader != Actor.NONE && hops < longestChain; hops++) {
      int next = living(world.actor(leader).def().follows());
      if (next == Actor.NONE) {
        break;
      }
      leader = next;
    }
    actor.relations =
        new ActorRelations(
            actor.ownerName != null || byPawn.containsKey(actor.id()),
            living(actor.ownerName),
            player == null ? Actor.NONE : player.index(),
            player != null && player.connected ? player.index() : Actor.NONE,
            living(actor.def().dependsOn()),
            leader,
            List.copyOf(dependents.getOrDefault(actor.id(), List.of())));
    actor.setTeam(player != null && player.connected ? player.team : null);
  }

  private @Nullable Player playerOf(Actor actor, int longestChain) {
    Actor at = actor;
    for (int hops = 0; hops <= longestChain; hops++) {
      if (at.ownerName == null) {
        return byPawn.get(at.id());
      }
      int next = living(at.ownerName);
      if (next == Actor.NONE) {
        return byName.get(Names.key(at.ownerName));
      }
      at = world.actor(next);
    }
    return null;
  }

  private int living(@Nullable String name) {
    Actor actor = name == null ? null : world.living(name);
    return actor == null ? Actor.NONE : actor.id();
  }
}
