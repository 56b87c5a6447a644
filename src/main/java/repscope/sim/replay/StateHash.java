package repscope.sim.replay;

import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ReplicaView;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.Property;
import repscope.model.world.World;
import repscope.net.client.ClientWorld;
import repscope.replication.channel.NetConnection;
import repscope.sim.Simulation;

/**
 * The checksum of what the rules decide: the actors, and what each client has of them. Ids and wire
 * bytes are left out. Recordings store it, so it cannot change within a version of their format.
 */
public final class StateHash {
  private StateHash() {}

  public static int of(Simulation simulation) {
    World world = simulation.world();
    long sum = 0;
    for (int id = 0; id < world.idLimit(); id++) {
      Actor actor = world.actor(id);
      if (actor.alive()) {
        sum += of(actor);
      }
    }
    for (NetConnection connection : simulation.connections()) {
      sum +=
          mix(
              text(text(1, connection.name()), connection.player().team()),
              of(connection.client(), true));
    }
    return Long.hashCode(sum);
  }

  /**
   * Hashes which actors the client has and, if asked, their state. It uses a sum, so that it does
   * not depend on the order of storage.
   */
  static long of(ClientWorld client, boolean withState) {
    long[] sum = {0};
    client.forEachReceived(replica -> sum[0] += withState ? of(replica) : text(0, replica.name()));
    return sum[0];
  }

  private static long of(Actor actor) {
    long sum =
        properties(actor.properties())
            + sum(actor.tags().tags(), tag -> text(2, tag.name()))
            + sum(actor.subobjects(), part -> text(properties(part.properties()), part.name()));
    long hash = text(text(mix(sum, actor.dormant() ? 1 : 0), actor.name()), actor.team());
    return mix(
        mix(mix(hash, Actor.whole(actor.x())), Actor.whole(actor.y())), Actor.whole(actor.z()));
  }

  private static long of(ReplicaView replica) {
    long sum =
        fields(replica.properties())
            + sum(replica.tags(), tag -> text(2, tag))
            + sum(replica.subobjects(), part -> text(fields(part.properties()), part.name()));
    long hash = text(text(mix(sum, replica.channelOpen() ? 0 : 1), replica.name()), replica.team());
    return mix(mix(mix(hash, replica.x()), replica.y()), replica.z());
  }

  private static long properties(List<Property> properties) {
    return sum(properties, property -> value(property.name(), property.value()));
  }

  private static long fields(List<ReplicaView.Field> fields) {
    return sum(fields, field -> value(field.name(), field.value()));
  }

  private static <T> long sum(Iterable<T> items, ToLongFunction<T> hash) {
    long sum = 0;
    for (T item : items) {
      sum += hash.applyAsLong(item);
    }
    return sum;
  }

  private static long value(String name, Value value) {
    long hash = text(value instanceof Value.Text ? 4 : 3, name);
    return value instanceof Value.Num number
        ? mix(hash, Double.doubleToLongBits(number.value()))
        : text(hash, value.show());
  }

  /** Java's specification fixes a string's hash code, so it is the same on every machine. */
  private static long text(long hash, @Nullable String text) {
    return mix(hash, text == null ? 0 : text.hashCode());
  }

  private static long mix(long hash, long value) {
    long mixed = (hash * 31 + value + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xBF58476D1CE4E5B9L;
    return mixed ^ (mixed >>> 29);
  }
}
