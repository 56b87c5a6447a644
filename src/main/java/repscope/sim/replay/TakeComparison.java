package repscope.sim.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.ReplayProgress;
import repscope.replication.channel.NetConnection;
import repscope.sim.Simulation;

/**
 * How two takes differ in what their clients have.
 *
 * @param through the last tick that was compared
 * @param differences in the order of ticks. Each client has its first difference. If that is only
 *     in an actor's state, the client also has its first difference in which actors it has.
 */
public record TakeComparison(int through, List<Difference> differences) {
  /** How many contrasts a difference lists. */
  public static final int LISTED = 20;

  /** One client in one tick. {@code count} also counts the contrasts that are not listed. */
  public record Difference(int tick, String client, List<Contrast> contrasts, int count) {}

  /**
   * One thing about an actor, as it is in each take.
   *
   * @param actor null if the client itself is connected in only one
   * @param aspect what differs, such as {@code tags}; empty if the client has the actor in only one
   */
  public record Contrast(@Nullable String actor, String aspect, String first, String second) {}

  /**
   * Replays both takes together, from the first tick in which their commands differ to the end of
   * the longer take.
   */
  public static TakeComparison of(
      ReplaySource first, ReplaySource second, ReplayProgress progress) {
    int from = first.history().firstDifference(second.history());
    int through = Math.max(first.end(), second.end());
    List<Difference> found = new ArrayList<>();
    if (from <= through) {
      Playback one = first.at(from - 1, progress);
      Playback other = second.at(from - 1, progress);
      Map<String, Boolean> settled = new HashMap<>();
      while (one.tick() < through) {
        one.step();
        other.step();
        compare(one.frame(), other.frame(), settled, found);
        progress.reached(one.tick());
      }
    }
    return new TakeComparison(through, List.copyOf(found));
  }

  /**
   * {@code settled} has an entry for each client that has differed: true if it differed in which
   * actors it has.
   */
  private static void compare(
      Simulation one, Simulation other, Map<String, Boolean> settled, List<Difference> found) {
    List<String> clients =
        Stream.concat(one.connections().stream(), other.connections().stream())
            .map(NetConnection::name)
            .distinct()
            .toList();
    for (String client : clients) {
      Boolean membership = settled.get(client);
      if (Boolean.TRUE.equals(membership)) {
        continue;
      }
      List<Contrast> contrasts = ClientDiff.of(client, one, other, membership == null);
      if (!contrasts.isEmpty()) {
        settled.put(client, contrasts.get(0).aspect().isEmpty());
        found.add(
            new Difference(
                one.tick(), client, contrasts.stream().limit(LISTED).toList(), contrasts.size()));
      }
    }
  }
}
