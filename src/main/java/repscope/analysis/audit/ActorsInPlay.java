package repscope.analysis.audit;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.ChannelState;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;

/**
 * The actors that a client could be learning about: those that it has or is being sent, and those
 * that own or lead them.
 */
final class ActorsInPlay {
  /** By client: the actors that were sent, and whose channel has not ended. */
  private final Map<String, IntSet> sent = new HashMap<>();

  /** The living ones, in the order of spawning. It must be called in every tick. */
  List<Actor> of(ConnectionView connection, WorldView world) {
    IntSet travelling = sent.computeIfAbsent(connection.name(), name -> new IntOpenHashSet());
    travelling.removeIf((int id) -> connection.channelState(id) == ChannelState.NONE);
    travelling.addAll(IntArrayList.wrap(connection.sent()));
    IntArrayList open = new IntArrayList(travelling);
    connection.client().forEachReplica(copy -> open.add(copy.id()));
    BitSet found = new BitSet();
    while (!open.isEmpty()) {
      int id = open.popInt();
      if (id != Actor.NONE && !found.get(id)) {
        found.set(id);
        Actor actor = world.actor(id);
        Actor leader = actor.def().follows() == null ? null : world.living(actor.def().follows());
        open.add(actor.relations().ownerActor());
        open.add(leader == null ? Actor.NONE : leader.id());
      }
    }
    return found.stream().mapToObj(world::actor).filter(Actor::alive).toList();
  }
}
