package repscope.io.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.ReplicationView.Routing;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.io.file.JsonText;
import repscope.io.scene.ObjectWriter;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.Problem;
import repscope.model.world.Property;
import repscope.model.world.WorldView;
import repscope.util.EnumCodes;

/** A run's latest tick as one line of JSON. The same run always gives the same bytes. */
public final class TraceLine {
  private static final Map<String, FrameData> CLIENT_FIELDS =
      Map.of(
          "team",
          FrameData.TEAMS,
          "gathered",
          FrameData.GATHERED,
          "scores",
          FrameData.SCORES,
          "sent",
          FrameData.SENT,
          "fastSent",
          FrameData.FAST_PATH,
          "bytes",
          FrameData.TRAFFIC,
          "channels",
          FrameData.TRAFFIC,
          "rpcs",
          FrameData.RECEIVED_RPCS);
  private static final Map<String, FrameData> COPY_FIELDS =
      Map.of(
          "at",
          FrameData.COPY_PLACES,
          "tags",
          FrameData.TAGS,
          "properties",
          FrameData.PROPERTIES,
          "subobjects",
          FrameData.PROPERTIES);

  private TraceLine() {}

  /** The line, without its newline. */
  public static String of(Frame frame) {
    WorldView world = frame.world();
    ObjectWriter cost =
        new ObjectWriter()
            .put("relevancyChecks", frame.cost().relevancyChecks())
            .put("nodeGathers", frame.cost().nodeGathers())
            .put("actorsConsidered", frame.cost().actorsConsidered());
    List<Problem> problems = frame.problems().at(frame.tick());
    return JsonText.compact(
        new ObjectWriter()
            .put("tick", frame.tick())
            .put("cost", frame.has(FrameData.COST) ? cost : null)
            .put("actors", table(world.actors(), Actor::name, actor -> actor(frame, actor)))
            .put("clients", table(frame.connections(), ConnectionView::name, c -> client(frame, c)))
            .put(
                "problems",
                frame.has(FrameData.PROBLEMS)
                    ? problems.stream().map(TraceLine::problem).toList()
                    : null)
            .json());
  }

  private static ObjectWriter actor(Frame frame, Actor actor) {
    List<String> abilities = frame.abilityNames(actor);
    ActorDef def = actor.def();
    Routing routing =
        actor.ownRoute() == null ? Routing.NOT_ROUTED : frame.replication().routing(actor);
    return new ObjectWriter()
        .put("class", actor.hasClass() ? actor.type().name() : null)
        .put("at", actor.hasPlace() ? place(actor.at()) : null)
        .put("atTicks", actor.placeTicks().isEmpty() ? null : actor.placeTicks())
        .put("tags", frame.has(FrameData.TAGS) ? actor.tags().tags() : null)
        .put("abilities", frame.has(FrameData.ABILITY_NAMES) ? abilities : null)
        .put(
            "properties",
            frame.has(FrameData.PROPERTIES)
                ? table(actor.properties(), Property::name, Property::value)
                : null)
        .put("team", def.team())
        .put("cullDistance", def.cullDistance())
        .put("updateHz", def.updateHz())
        .put("dependsOn", def.dependsOn())
        .put("level", def.level())
        .put("reroutedTo", routing.route() == Routing.OWN_ROUTE ? routing.nodes() : null);
  }

  private static ObjectWriter client(Frame frame, ConnectionView connection) {
    WorldView world = frame.world();
    IntFunction<String> name = id -> world.actor(id).name();
    ObjectWriter json =
        new ObjectWriter()
            .putOrNull("team", connection.player().team())
            .put("gathered", gathered(connection, name))
            .put(
                "scores",
                table(connection.candidates(), c -> name.apply(c.actor()), c -> c.score()))
            .put("sent", Arrays.stream(connection.sent()).mapToObj(name).toList())
            .put("fastSent", Arrays.stream(connection.fastSent()).mapToObj(name).toList())
            .put("bytes", connection.bytes())
            .put("channels", connection.openChannels())
            .put(
                "rpcs",
                connection.client().rpcs().stream()
                    .map(
                        rpc ->
                            new ObjectWriter()
                                .put("actor", rpc.actor())
                                .put("name", rpc.name())
                                .put("subobject", rpc.subobject()))
                    .toList())
            .put(
                "has",
                table(
                    connection.client().replicas(),
                    ReplicaView::name,
                    copy ->
                        replica(copy)
                            .put(
                                "presence",
                                EnumCodes.of(frame.presence(connection, world.actor(copy.id()))))));
    return frame.has(FrameData.DECISIONS) ? json : asLogged(json, frame, connection);
  }

  /**
   * Leaves out what a log does not tell of a client, and adds the actors that it is silent about.
   */
  private static ObjectWriter asLogged(ObjectWriter json, Frame frame, ConnectionView connection) {
    removeUntold(json.json(), connection, CLIENT_FIELDS);
    json.json()
        .path("has")
        .forEach(copy -> removeUntold((ObjectNode) copy, connection, COPY_FIELDS));
    List<String> unknown = new ArrayList<>();
    ObjectWriter skipped = new ObjectWriter();
    for (Actor actor : frame.world().actors()) {
      if (frame.presence(connection, actor) == Presence.UNKNOWN) {
        unknown.add(actor.name());
      }
    }
    for (GatheredListView list : connection.gathered()) {
      for (int i = 0; i < list.size(); i++) {
        Reason result = list.filterResult(i);
        if (result != Reason.SENT && result != Reason.NOT_IN_LOG) {
          skipped.put(frame.world().actor(list.id(i)).name(), result);
        }
      }
    }
    return json.put("skipped", skipped.json().isEmpty() ? null : skipped)
        .put(
            "cutOff",
            (connection.has(FrameData.GATHERED) && !connection.has(FrameData.ALL_GATHERED))
                ? Boolean.TRUE
                : null)
        .put("unknown", unknown.isEmpty() ? null : unknown)
        .put("pawn", connection.player().pawnName());
  }

  private static void removeUntold(
      ObjectNode json, ConnectionView connection, Map<String, FrameData> fields) {
    fields.forEach(
        (key, data) -> {
          if (!connection.has(data)) {
            json.remove(key);
          }
        });
  }

  private static ObjectWriter gathered(ConnectionView connection, IntFunction<String> name) {
    Map<String, Set<String>> byNode = new LinkedHashMap<>();
    for (GatheredListView list : connection.gathered()) {
      Set<String> names = byNode.computeIfAbsent(list.topNode(), node -> new LinkedHashSet<>());
      IntStream.range(0, list.size()).map(list::id).mapToObj(name).forEach(names::add);
    }
    return table(byNode.entrySet(), Map.Entry::getKey, Map.Entry::getValue);
  }

  private static ObjectWriter replica(ReplicaView replica) {
    return new ObjectWriter()
        .put("at", place(replica.at()))
        .put("tags", replica.tags())
        .put("properties", fields(replica.properties()))
        .put("subobjects", table(replica.subobjects(), p -> p.name(), p -> fields(p.properties())));
  }

  private static ObjectWriter fields(List<ReplicaView.Field> fields) {
    return table(fields, ReplicaView.Field::name, ReplicaView.Field::value);
  }

  private static ObjectWriter problem(Problem problem) {
    return new ObjectWriter()
        .put("code", problem.code())
        .put("message", problem.message())
        .put("actor", problem.actor())
        .put("client", problem.client());
  }

  /** Unlike a scene, a trace always gives z. */
  private static List<Double> place(Vec at) {
    return List.of(at.x(), at.y(), at.z());
  }

  /** An object with one field for each item. */
  private static <T> ObjectWriter table(
      Iterable<T> items, Function<T, String> key, Function<T, Object> value) {
    ObjectWriter out = new ObjectWriter();
    items.forEach(item -> out.put(key.apply(item), value.apply(item)));
    return out;
  }
}
