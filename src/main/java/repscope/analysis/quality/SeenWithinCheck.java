package repscope.analysis.quality;

import com.google.common.base.Suppliers;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Presence;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Viewpoint;
import repscope.model.world.WorldView;
import repscope.util.Names;

/** Checks that each client has every actor of a class that has been near for half a second. */
final class SeenWithinCheck {
  private final String className;
  private final double range;
  private List<Integer> members = List.of();
  private int revision = -1;

  /** By client and actor: the first tick of its present stay in range. */
  private Long2IntOpenHashMap nearSince = new Long2IntOpenHashMap();

  /** The nearest actor that a client lacked. */
  private @Nullable Miss worst;

  SeenWithinCheck(String className, double range) {
    this.className = className;
    this.range = range;
  }

  @Nullable Miss miss() {
    return worst;
  }

  void observe(Frame frame) {
    WorldView world = frame.world();
    int tick = frame.tick();
    if (revision != world.relationsRevision()) {
      revision = world.relationsRevision();
      members =
          world.actors().stream()
              .filter(actor -> actor.type().isA(className))
              .map(Actor::id)
              .toList();
    }
    Long2IntOpenHashMap now = new Long2IntOpenHashMap(nearSince.size());
    Supplier<BiPredicate<Player, Actor>> hidden = Suppliers.memoize(frame::hiddenByScene);
    for (ConnectionView connection : frame.connections()) {
      Player player = connection.player();
      for (int id : members) {
        Actor actor = world.actor(id);
        double distance = Double.POSITIVE_INFINITY;
        for (Viewpoint viewer : connection.viewpoints()) {
          distance = Math.min(distance, viewer.at().distance(actor.at()));
        }
        if (distance > range || actor.tornOff() || !player.hasLevelOf(actor)) {
          continue;
        }
        Presence presence = frame.presence(connection, actor);
        boolean lacks = presence == Presence.LACKS || presence == Presence.STALE;
        if (lacks && hidden.get().test(player, actor)) {
          continue;
        }
        long pair = ((long) player.index() << 32) | id;
        int since = nearSince.getOrDefault(pair, tick);
        now.put(pair, since);
        double overshoot = Math.max(Math.nextUp(1.0), range / Math.max(1, distance));
        if (lacks
            && (tick - since) * 2 >= world.tickRate()
            && (worst == null || overshoot > worst.overshoot())) {
          worst =
              new Miss(
                  className + ".seenWithin",
                  overshoot,
                  "%s.seenWithin is %s, but in tick %d %s %s %s, which is %s away and has been that near since tick %d"
                      .formatted(
                          className,
                          Names.figure(range),
                          tick,
                          player.name(),
                          presence == Presence.LACKS ? "lacks" : "has only a stale copy of",
                          actor.name(),
                          Names.figure(distance),
                          since));
        }
      }
    }
    nearSince = now;
  }
}
