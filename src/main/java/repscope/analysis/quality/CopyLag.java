package repscope.analysis.quality;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.Cursor;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Presence;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;

/**
 * How far each live copy is behind its actor. It must see every tick from the first that it is
 * given. A change that was already missing then counts from that tick.
 */
public final class CopyLag {
  /** Is told of each live copy. The error is in centimetres. */
  public interface Visitor {
    void accept(ConnectionView connection, Actor actor, double placeError, int ageInTicks);
  }

  private record Tracked(ChangeHistory.Cursor place, ChangeHistory.Cursor details) {}

  private final ChangeHistory places = new ChangeHistory(Aspect.PLACE);
  private final ChangeHistory details = new ChangeHistory(Aspect.DETAILS);
  private final Map<String, Int2ObjectOpenHashMap<Tracked>> byClient = new HashMap<>();

  public void observe(Frame frame, Visitor visitor) {
    int tick = frame.tick();
    WorldView world = frame.world();
    for (ConnectionView connection : frame.connections()) {
      boolean known = byClient.containsKey(connection.name());
      Int2ObjectOpenHashMap<Tracked> copies =
          byClient.computeIfAbsent(connection.name(), name -> new Int2ObjectOpenHashMap<>());
      if (!known) {
        connection.client().forEachReceived(copy -> track(copies, world.actor(copy.id()), tick));
      }
      for (int id : connection.sent()) {
        if (!copies.containsKey(id)) {
          track(copies, world.actor(id), tick);
        }
      }
      copies
          .int2ObjectEntrySet()
          .removeIf(
              entry -> {
                int id = entry.getIntKey();
                if (connection.channelState(id) != ChannelState.OPEN) {
                  return true;
                }
                Actor actor = world.actor(id);
                ReplicaView found = connection.client().replica(id);
                ReplicaView copy = found != null && found.channelOpen() ? found : null;
                Tracked tracked = entry.getValue();
                int age =
                    Math.max(
                        tracked.place.age(actor, copy, connection.player(), tick),
                        tracked.details.age(actor, copy, connection.player(), tick));
                if (copy != null && frame.presence(connection, actor) == Presence.HAS) {
                  visitor.accept(
                      connection,
                      actor,
                      copy.at()
                          .distance(
                              new Vec(
                                  Actor.whole(actor.x()),
                                  Actor.whole(actor.y()),
                                  Actor.whole(actor.z()))),
                      age);
                }
                return false;
              });
    }
    byClient.keySet().removeIf(name -> frame.connection(name) == null);
  }

  private void track(Int2ObjectOpenHashMap<Tracked> copies, Actor actor, int tick) {
    copies.put(
        actor.id(), new Tracked(places.new Cursor(actor, tick), details.new Cursor(actor, tick)));
  }
}
