package repscope.io.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import repscope.frame.Frame;
import repscope.frame.TickCost;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.frame.connection.ReplicaView;
import repscope.io.file.JsonText;
import repscope.io.scene.ObjectWriter;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Problem;
import repscope.model.world.WorldView;

/** A run's latest tick as one line of JSON. The same run always gives the same bytes. */
public final class TraceLine {
  private TraceLine() {}

  /** The line, without its newline. */
  public static String of(Frame frame) {
    return JsonText.compact(json(frame));
  }

  public static ObjectNode json(Frame frame) {
    TickCost cost = frame.cost();
    ObjectWriter actors = new ObjectWriter();
    frame.world().actors().forEach(actor -> actors.put(actor.name(), actor(frame, actor)));
    ObjectWriter clients = new ObjectWriter();
    frame
        .connections()
        .forEach(connection -> clients.put(connection.name(), client(frame.world(), connection)));
    return new ObjectWriter()
        .put("tick", frame.tick())
        .put(
            "cost",
            new ObjectWriter()
                .put("relevancyChecks", cost.relevancyChecks())
                .put("nodeGathers", cost.nodeGathers())
                .put("actorsConsidered", cost.actorsConsidered()))
        .put("actors", actors)
        .put("clients", clients)
        .put(
            "problems", frame.problems().at(frame.tick()).stream().map(TraceLine::problem).toList())
        .json();
  }

  private static ObjectWriter actor(Frame frame, Actor actor) {
    ObjectWriter properties = new ObjectWriter();
    actor.properties().forEach(property -> properties.put(property.name(), property.value()));
    return new ObjectWriter()
        .put("class", actor.type().name())
        .put("at", place(actor.at()))
        .put("tags", actor.tags().tags())
        .put(
            "abilities",
            frame.abilities().running(actor).stream()
                .map(instance -> instance.def().name())
                .toList())
        .put("properties", properties);
  }

  private static ObjectWriter client(WorldView world, ConnectionView connection) {
    ObjectWriter scores = new ObjectWriter();
    connection
        .candidates()
        .forEach(candidate -> scores.put(world.actor(candidate.actor()).name(), candidate.score()));
    ObjectWriter has = new ObjectWriter();
    connection.client().replicas().forEach(replica -> has.put(replica.name(), replica(replica)));
    return new ObjectWriter()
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
                        new ObjectWriter()
                            .put("actor", rpc.actor())
                            .put("name", rpc.name())
                            .put("subobject", rpc.subobject()))
                .toList())
        .put("has", has);
  }

  private static ObjectWriter gathered(WorldView world, ConnectionView connection) {
    Map<String, Set<String>> byNode = new LinkedHashMap<>();
    for (GatheredListView list : connection.gathered()) {
      Set<String> names = byNode.computeIfAbsent(list.topNode(), node -> new LinkedHashSet<>());
      IntStream.range(0, list.size())
          .forEach(index -> names.add(world.actor(list.id(index)).name()));
    }
    ObjectWriter out = new ObjectWriter();
    byNode.forEach(out::put);
    return out;
  }

  private static ObjectWriter replica(ReplicaView replica) {
    ObjectWriter subobjects = new ObjectWriter();
    replica.subobjects().forEach(part -> subobjects.put(part.name(), fields(part.properties())));
    return new ObjectWriter()
        .put("at", place(replica.at()))
        .put("tags", replica.tags())
        .put("properties", fields(replica.properties()))
        .put("subobjects", subobjects);
  }

  private static ObjectWriter fields(List<ReplicaView.Field> fields) {
    ObjectWriter out = new ObjectWriter();
    fields.forEach(field -> out.put(field.name(), field.value()));
    return out;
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
}
