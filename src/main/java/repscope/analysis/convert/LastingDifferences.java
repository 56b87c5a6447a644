package repscope.analysis.convert;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.model.world.Actor;

/**
 * The actors that a client has in one run and lacks in another, for longer than the systems' own
 * timing explains.
 */
final class LastingDifferences {
  private record Pair(String client, String actor) {}

  private final int tolerance;
  private Map<Pair, Integer> since = Map.of();
  private final Map<Pair, MoveEffects.Copy> found = new LinkedHashMap<>();

  /** A difference of up to this many ticks is not reported. */
  LastingDifferences(int tolerance) {
    this.tolerance = tolerance;
  }

  List<MoveEffects.Copy> found() {
    return found.values().stream()
        .sorted(
            Comparator.comparingInt(MoveEffects.Copy::from)
                .thenComparing(MoveEffects.Copy::client)
                .thenComparing(MoveEffects.Copy::actor))
        .toList();
  }

  /** Looks for the copies of the first frame that the second lacks. */
  void observe(Frame having, Frame other) {
    Map<Pair, Integer> now = new HashMap<>();
    int tick = having.tick();
    for (ConnectionView connection : having.connections()) {
      ConnectionView twin = other.connection(connection.name());
      connection
          .client()
          .forEachReceived(
              copy -> {
                Actor same = other.world().find(copy.name());
                if (twin != null
                    && (same == null || twin.client().replica(same.id()) == null)
                    && having.world().actor(copy.id()).equals(having.world().find(copy.name()))) {
                  Pair pair = new Pair(connection.name(), copy.name());
                  int from = since.getOrDefault(pair, tick);
                  now.put(pair, from);
                  if (tick - from >= tolerance) {
                    found.merge(
                        pair,
                        new MoveEffects.Copy(pair.client, pair.actor, copy.className(), from, tick),
                        (first, later) -> first.from() == from ? later : first);
                  }
                }
              });
    }
    since = now;
  }
}
