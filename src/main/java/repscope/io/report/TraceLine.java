package repscope.io.report;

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
import repscope.frame.ReplicationView.Routing;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.frame.connection.ReplicaView;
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
            .put("cost", cost)
            .put("actors", table(world.actors(), Actor::name, actor -> actor(frame, actor)))
            .put("clients", table(frame.connections(), ConnectionView::name, c -> client(frame, c)))
            .put("problems", problems.stream().map(TraceLine::problem).toList())
            .json());
  }

  private static ObjectWriter actor(Frame frame, Actor actor) {
    List<String> abilities =
        frame.abilities().running(actor).stream().map(instance -> instance.def().name()).toList();
    ActorDef def = actor.def();
    Routing routing =
        actor.ownRoute() == null ? Routing.NOT_ROUTED : frame.replication().routing(actor);
    return new ObjectWriter()
        .put("class", actor.type().name())
        .put("at", place(actor.at()))
        .put("tags", actor.tags().tags())
        .put("abilities", abilities)
        .put("properties", table(actor.properties(), Property::name, Property::value))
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
    return new ObjectWriter()
        .putOrNull("team", connection.player().team())
        .put("gathered", gathered(connection, name))
        .put("scores", table(connection.candidates(), c -> name.apply(c.actor()), c -> c.score()))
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
