package repscope.model.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.util.Names;

/** Looks up the names by which actors and clients refer to each other, and follows their chains. */
final class RelationResolver {
  /**
   * Where a chain leads: to its last actor, or into a cycle.
   *
   * @param actors that one actor, or the cycle
   * @param offset the index among them that a walk is at, less the steps that it has taken
   */
  private record ChainEnd(List<Actor> actors, int offset) {}

  private final World world;
  private final Map<String, Player> byName = new HashMap<>();
  private final Map<Integer, Player> byPawn = new HashMap<>();
  private final Map<Integer, List<Integer>> dependents = new HashMap<>();
  private final Map<Actor, ChainEnd> topOwners = new HashMap<>();
  private final Map<Actor, ChainEnd> leaders = new HashMap<>();

  /** Each team's one spelling, by its key. A connected client's spelling wins. */
  private final Map<String, String> teamNames = new HashMap<>();

  private RelationResolver(World world) {
    this.world = world;
  }

  /**
   * Recomputes the relations of the listed actors. It first adds to the list every actor that
   * another refers to.
   */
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
      player.playerState = Actor.NONE;
      player.teammates = List.of(player.index());
      if (player.pawn != Actor.NONE) {
        byPawn.putIfAbsent(player.pawn, player);
        tied.add(player.pawn);
      }
    }
    Map<String, List<Integer>> teams = new HashMap<>();
    int order = 0;
    for (Player player : world.players().connected()) {
      player.connectionOrder = order++;
      if (player.team != null) {
        List<Integer> members = teams.computeIfAbsent(player.team, key -> new ArrayList<>());
        members.add(player.index());
        teamNames.put(Names.key(player.team), player.team);
        player.teammates = Collections.unmodifiableList(members);
      }
    }
  }

  private void resolveActor(Actor actor, int longestChain) {
    Player player = playerOf(end(actor, each -> each.ownerName, topOwners, longestChain));
    int followed = living(actor.def().follows());
    int leader =
        followed == Actor.NONE
            ? Actor.NONE
            : end(world.actor(followed), each -> each.def().follows(), leaders, longestChain).id();
    actor.setRelations(
        new ActorRelations(
            actor.ownerName != null || byPawn.containsKey(actor.id()),
            living(actor.ownerName),
            player == null ? Actor.NONE : player.index(),
            player != null && player.connected ? player.index() : Actor.NONE,
            living(actor.def().dependsOn()),
            leader,
            List.copyOf(dependents.getOrDefault(actor.id(), List.of()))));
    String ownTeam = actor.def().team();
    if (ownTeam != null) {
      actor.setTeam(teamNames.computeIfAbsent(Names.key(ownTeam), key -> ownTeam));
    } else {
      actor.setTeam(player != null && player.connected ? player.team : null);
    }
    if (player != null && player.playerState == Actor.NONE && actor.type().isA("PlayerState")) {
      player.playerState = actor.id();
    }
  }

  /** The client that owns the last actor of a chain of owners. */
  private @Nullable Player playerOf(Actor top) {
    return top.ownerName == null ? byPawn.get(top.id()) : byName.get(Names.key(top.ownerName));
  }

  /**
   * The last living actor of a chain or, in a cycle, the actor that is {@code longestChain} steps
   * away. The result is cached for each actor on the way, so a long chain is walked once.
   */
  private Actor end(
      Actor first,
      Function<Actor, @Nullable String> link,
      Map<Actor, ChainEnd> ends,
      int longestChain) {
    if (link.apply(first) == null) {
      return first;
    }
    List<Actor> walked = new ArrayList<>();
    Actor at = first;
    ChainEnd end = ends.get(at);
    while (end == null) {
      int next = living(link.apply(at));
      if (next == Actor.NONE) {
        end = new ChainEnd(List.of(at), 0);
      } else {
        // Until the walk is over, an actor on it has no end, and its place in the walk as offset.
        ends.put(at, new ChainEnd(List.of(), walked.size()));
        walked.add(at);
        at = world.actor(next);
        end = ends.get(at);
      }
    }
    if (end.actors.isEmpty()) {
      end = new ChainEnd(List.copyOf(walked.subList(end.offset, walked.size())), 0);
    }
    for (int i = 0; i < walked.size(); i++) {
      ends.put(walked.get(i), new ChainEnd(end.actors, end.offset - (walked.size() - i)));
    }
    return end.actors.get(
        Math.floorMod(end.offset - walked.size() + longestChain, end.actors.size()));
  }

  private int living(@Nullable String name) {
    Actor actor = name == null ? null : world.living(name);
    return actor == null ? Actor.NONE : actor.id();
  }
}
