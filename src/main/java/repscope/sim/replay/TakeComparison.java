package repscope.sim.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.ReplayProgress;
import repscope.frame.connection.ReplicaView;
import repscope.model.value.Value;
import repscope.net.client.ClientWorld;
import repscope.net.client.Replica;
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

  private static final String NONE = "none";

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

  /** {@code settled} has each client that has differed: true if in which actors it has. */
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
      List<Contrast> contrasts = contrasts(client, one, other, membership == null);
      if (!contrasts.isEmpty()) {
        settled.put(client, contrasts.get(0).aspect().isEmpty());
        found.add(
            new Difference(
                one.tick(), client, contrasts.stream().limit(LISTED).toList(), contrasts.size()));
      }
    }
  }

  /**
   * The actors that a client has in only one run, and then, if asked, the state in which the rest
   * differ. Actors are matched by name, since ids may differ.
   */
  private static List<Contrast> contrasts(
      String client, Simulation one, Simulation other, boolean withState) {
    NetConnection first = one.connection(client);
    NetConnection second = other.connection(client);
    if (first == null || second == null) {
      return List.of(new Contrast(null, "", connected(first), connected(second)));
    }
    if (StateHash.of(first.client(), withState) == StateHash.of(second.client(), withState)) {
      return List.of();
    }
    Map<String, Replica> left = byName(first.client());
    Map<String, Replica> right = byName(second.client());
    List<Contrast> contrasts = new ArrayList<>();
    for (String actor : keys(left, right)) {
      Replica here = left.get(actor);
      Replica there = right.get(actor);
      if (here == null || there == null) {
        contrasts.add(
            new Contrast(
                actor, "", holds(one, client, actor, here), holds(other, client, actor, there)));
      } else if (withState) {
        Map<String, String> these = aspects(here);
        Map<String, String> those = aspects(there);
        for (String aspect : keys(these, those)) {
          String inFirst = these.getOrDefault(aspect, NONE);
          String inSecond = those.getOrDefault(aspect, NONE);
          if (!inFirst.equals(inSecond)) {
            contrasts.add(new Contrast(actor, aspect, inFirst, inSecond));
          }
        }
      }
    }
    contrasts.sort(Comparator.comparing(contrast -> !contrast.aspect().isEmpty()));
    return contrasts;
  }

  private static String connected(@Nullable NetConnection connection) {
    return connection == null ? "not connected" : "connected";
  }

  private static String holds(
      Simulation simulation, String client, String actor, @Nullable Replica replica) {
    return replica != null
        ? "has it"
        : "lacks it (" + simulation.reason(client, actor).code() + ")";
  }

  private static Map<String, Replica> byName(ClientWorld client) {
    Map<String, Replica> named = new LinkedHashMap<>();
    client.replicas().forEach(replica -> named.put(replica.name(), replica));
    return named;
  }

  private static Set<String> keys(Map<String, ?> one, Map<String, ?> other) {
    Set<String> keys = new LinkedHashSet<>(one.keySet());
    keys.addAll(other.keySet());
    return keys;
  }

  private static Map<String, String> aspects(Replica replica) {
    Map<String, String> aspects = new LinkedHashMap<>();
    aspects.put("tags", replica.tags().isEmpty() ? NONE : String.join(", ", replica.tags()));
    aspects.put("team", Objects.requireNonNullElse(replica.team(), NONE));
    aspects.put("place", "(" + replica.x() + ", " + replica.y() + ", " + replica.z() + ")");
    aspects.put("copy", replica.channelOpen() ? "live" : "dormant");
    addFields(aspects, "", replica.properties());
    for (ReplicaView.Part part : replica.subobjects()) {
      aspects.put("subobject " + part.name(), "present");
      addFields(aspects, part.name() + "/", part.properties());
    }
    return aspects;
  }

  private static void addFields(
      Map<String, String> aspects, String path, List<ReplicaView.Field> fields) {
    for (ReplicaView.Field field : fields) {
      String shown = field.value().show();
      aspects.put(
          "property " + path + field.name(),
          field.value() instanceof Value.Text ? '"' + shown + '"' : shown);
    }
  }
}
