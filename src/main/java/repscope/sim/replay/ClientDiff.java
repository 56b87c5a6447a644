package repscope.sim.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ReplicaView;
import repscope.model.value.Value;
import repscope.net.client.ClientWorld;
import repscope.net.client.Replica;
import repscope.replication.channel.NetConnection;
import repscope.sim.Simulation;
import repscope.sim.replay.TakeComparison.Contrast;

/** Compares one client's actors in two runs. They are matched by name, since ids may differ. */
final class ClientDiff {
  private static final String NONE = "none";

  private ClientDiff() {}

  /**
   * The actors that it has in only one run, and then, if asked, the state in which the rest differ.
   */
  static List<Contrast> of(String client, Simulation one, Simulation other, boolean withState) {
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
