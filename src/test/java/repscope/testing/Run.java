package repscope.testing;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.Problem;
import repscope.net.client.Replica;
import repscope.replication.channel.NetConnection;
import repscope.sim.Simulation;

/** A real server and clients on a scene written in the test, with single quotes for double ones. */
public final class Run {
  public final Simulation sim;
  private final List<Command> queued = new ArrayList<>();
  private final Map<String, List<String>> rpcs = new HashMap<>();

  private Run(Scene scene) {
    sim = new Simulation(scene);
  }

  /** Takes the members of a scene's JSON object, without its braces. */
  public static Run of(String members) {
    return new Run(scene(members));
  }

  public static Scene scene(String members) {
    try {
      return SceneReader.read("test.json", json(members).getBytes(StandardCharsets.UTF_8)).scene();
    } catch (BadInputException e) {
      throw new AssertionError(e);
    }
  }

  /** Queues a command for the next tick, as in {@code then("flush", "'actor':'Box'")}. */
  public Run then(String verb, String members) {
    try {
      queued.add(SceneReader.command("test.json", 1, json("'do':'" + verb + "'," + members)));
      return this;
    } catch (BadInputException e) {
      throw new AssertionError(e);
    }
  }

  public Run ticks(int count) {
    for (int i = 0; i < count; i++) {
      sim.step(List.copyOf(queued));
      queued.clear();
      for (NetConnection connection : sim.connections()) {
        connection.client().rpcs().forEach(rpc -> rpcs(connection.name()).add(rpc.name()));
      }
    }
    return this;
  }

  public Run tick() {
    return ticks(1);
  }

  public List<String> has(String client) {
    return sim.connection(client).client().replicas().stream().map(Replica::name).toList();
  }

  public Replica copyOn(String client, String actor) {
    return sim.connection(client).client().find(actor);
  }

  public List<String> sent(String client) {
    return Arrays.stream(sim.connection(client).sent())
        .mapToObj(id -> sim.world().actor(id).name())
        .toList();
  }

  /** The names of the RPCs that the client has received so far, in order. */
  public List<String> rpcs(String client) {
    return rpcs.computeIfAbsent(client, key -> new ArrayList<>());
  }

  public Actor actor(String name) {
    return sim.world().find(name);
  }

  /** The server's value, as text. */
  public String value(String actor, String property) {
    return actor(actor).property(property).value().show();
  }

  public List<String> tags(String actor) {
    return actor(actor).tags().tags().stream().map(GameplayTag::name).toList();
  }

  public List<String> running(String actor) {
    return sim.abilities().running(actor(actor)).stream()
        .map(instance -> instance.def().name())
        .toList();
  }

  public List<Problem.Code> problemCodes() {
    return sim.problems().latest().stream().map(Problem::code).toList();
  }

  private static String json(String members) {
    return "{" + members.replace('\'', '"') + "}";
  }
}
