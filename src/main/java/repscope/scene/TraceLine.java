package repscope.scene;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import repscope.graph.GatheredList;
import repscope.net.Connection;
import repscope.net.Replica;
import repscope.sim.Cost;
import repscope.sim.Simulation;
import repscope.world.Actor;
import repscope.world.Problem;
import repscope.world.Vec;
import repscope.world.World;

/** A run's latest tick as one line of JSON. The same run always gives the same bytes. */
public final class TraceLine {
  private TraceLine() {}

  /** The line, without its newline. */
  public static String of(Simulation sim) {
    return JsonText.compact(json(sim));
  }

  public static ObjectNode json(Simulation sim) {
    Cost cost = sim.cost();
    Output actors = new Output();
    sim.world().actors().forEach(actor -> actors.put(actor.name(), actor(sim, actor)));
    Output clients = new Output();
    sim.connections()
        .forEach(connection -> clients.put(connection.name(), client(sim.world(), connection)));
    return new Output()
        .put("tick", sim.tick())
        .put(
            "cost",
            new Output()
                .put("relevancyChecks", cost.relevancyChecks())
                .put("nodeGathers", cost.nodeGathers())
                .put("actorsConsidered", cost.actorsConsidered()))
        .put("actors", actors)
        .put("clients", clients)
        .put("problems", sim.problems().at(sim.tick()).stream().map(TraceLine::problem).toList())
        .json();
  }

  private static Output actor(Simulation sim, Actor actor) {
    Output properties = new Output();
    actor.properties().forEach(property -> properties.put(property.name(), property.value()));
    return new Output()
        .put("class", actor.type().name())
        .put("at", place(actor.at()))
        .put("tags", actor.tags().tags())
        .put(
            "abilities",
            sim.abilities().running(actor).stream().map(instance -> instance.def().name()).toList())
        .put("properties", properties);
  }

  private static Output client(World world, Connection connection) {
    Output scores = new Output();
    connection
        .candidates()
        .forEach(candidate -> scores.put(world.actor(candidate.actor()).name(), candidate.score()));
    Output has = new Output();
    connection.client().replicas().forEach(replica -> has.put(replica.name(), replica(replica)));
    return new Output()
        .putOrNull("team", connection.player().team())
        .put("gathered", gathered(world, connection))
        .put("scores", scores)
        .put(
            "sent",
            Arrays.stream(connection.sent()).mapToObj(id -> world.actor(id).name()).toList())
        .put("bytes", connection.bytes())
        .put("channels", connection.openChannels())
        .put(
            "rpcs",
            connection.client().rpcs().stream()
                .map(
                    rpc ->
                        new Output()
                            .put("actor", rpc.actor())
                            .put("name", rpc.name())
                            .put("subobject", rpc.subobject()))
                .toList())
        .put("has", has);
  }

  private static Output gathered(World world, Connection connection) {
    Map<String, Set<String>> byNode = new LinkedHashMap<>();
    for (GatheredList list : connection.gathered().lists()) {
      Set<String> names = byNode.computeIfAbsent(list.topNode(), node -> new LinkedHashSet<>());
      IntStream.range(0, list.size())
          .forEach(index -> names.add(world.actor(list.id(index)).name()));
    }
    Output out = new Output();
    byNode.forEach(out::put);
    return out;
  }

  private static Output replica(Replica replica) {
    Output subobjects = new Output();
    replica.subobjects().forEach(part -> subobjects.put(part.name(), fields(part.properties())));
    return new Output()
        .put("at", place(replica.at()))
        .put("tags", replica.tags())
        .put("properties", fields(replica.properties()))
        .put("subobjects", subobjects);
  }

  private static Output fields(List<Replica.Field> fields) {
    Output out = new Output();
    fields.forEach(field -> out.put(field.name(), field.value()));
    return out;
  }

  private static Output problem(Problem problem) {
    return new Output()
        .put("code", problem.code())
        .put("message", problem.message())
        .put("actor", problem.actor())
        .put("client", problem.client());
  }

  /** Unlike a scene, a trace always gives z. */
  private static List<Double> place(Vec at) {
    return List.of(at.x(), at.y(), at.z());
  }
}
