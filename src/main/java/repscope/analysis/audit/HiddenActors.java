package repscope.analysis.audit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.frame.Frame;
import repscope.frame.HidingScope;
import repscope.frame.connection.ConnectionView;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.WorldView;

/** Finds the actors that are hidden from each client, and the actors that could reveal them. */
final class HiddenActors {

  private static final int SECONDS_IN_TRANSIT = 60;

  private HiddenActors() {}

  /**
   * For each connected client's index, the ids of the actors that the scene's own graph hides from
   * it. Nothing is a secret from its own owner.
   */
  static Map<Integer, List<Integer>> hidden(Frame frame, HidingScope scope, ActorsInPlay inPlay) {
    BiPredicate<Player, Actor> hides = frame.hiddenByScene();
    List<Actor> marked =
        scope == HidingScope.ANY
            ? null
            : frame.world().actors().stream().filter(HiddenActors::hasTagOwnerOrTeam).toList();
    Map<Integer, List<Integer>> hidden = new HashMap<>();
    for (ConnectionView connection : frame.connections()) {
      Player player = connection.player();
      // Where any actor can be hidden, judging them all would take too long.
      List<Actor> suspects = marked != null ? marked : inPlay.of(connection, frame.world());
      Stream<Actor> others =
          suspects.stream()
              .filter(actor -> actor.connection() != player.index() && actor.id() != player.pawn());
      hidden.put(
          player.index(),
          others.filter(actor -> hides.test(player, actor)).map(Actor::id).toList());
    }
    return hidden;
  }

  /**
   * For each of the hidden actors, the actors that it owns or that follow it, directly or not, in
   * the order of spawning. Recently destroyed ones count too, as their bytes may still be in
   * transit.
   */
  static Map<Integer, List<Actor>> tiedTo(WorldView world, Stream<Integer> hidden) {
    Map<Integer, List<Integer>> direct = new HashMap<>();
    for (int id = 0; id < world.idLimit(); id++) {
      Actor actor = world.actor(id);
      Actor leader = actor.def().follows() == null ? null : world.living(actor.def().follows());
      for (int head :
          new int[] {actor.relations().ownerActor(), leader == null ? Actor.NONE : leader.id()}) {
        if (head != Actor.NONE) {
          direct.computeIfAbsent(head, key -> new ArrayList<>()).add(id);
        }
      }
    }
    return hidden.distinct().collect(Collectors.toMap(id -> id, id -> below(id, direct, world)));
  }

  private static List<Actor> below(int head, Map<Integer, List<Integer>> direct, WorldView world) {
    Set<Integer> found = new TreeSet<>();
    for (Deque<Integer> open = new ArrayDeque<>(List.of(head)); !open.isEmpty(); ) {
      for (int id : direct.getOrDefault(open.remove(), List.of())) {
        if (id != head && found.add(id)) {
          open.add(id);
        }
      }
    }
    return found.stream().map(world::actor).filter(actor -> canReveal(actor, world)).toList();
  }

  private static boolean canReveal(Actor actor, WorldView world) {
    return (actor.alive()
            || world.tick() - actor.destroyedAt() < SECONDS_IN_TRANSIT * world.tickRate())
        && (actor.relations().ownerActor() != Actor.NONE
            || actor.relations().leader() != Actor.NONE);
  }

  private static boolean hasTagOwnerOrTeam(Actor actor) {
    return !actor.tags().tags().isEmpty()
        || actor.relations().owned()
        || actor.def().owner() != null
        || actor.def().team() != null;
  }
}
