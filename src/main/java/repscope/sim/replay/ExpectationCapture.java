package repscope.sim.replay;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ClientView;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.model.ability.AbilityView;
import repscope.model.scene.Expectation;
import repscope.model.scene.Expectation.ExpectedValue;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;
import repscope.util.Names;

/** Turns what a run shows in its latest tick into expectations. */
public final class ExpectationCapture {
  /** The most actors in one {@code has} or {@code lacks}, so that a test stays readable. */
  public static final int MOST_ACTORS = 200;

  private ExpectationCapture() {}

  /**
   * What each client has and lacks, its values and the tick's RPCs, and the abilities that run.
   *
   * @param first an actor that must not be left out, or null
   */
  public static List<Expectation> of(Frame frame, @Nullable String first) {
    WorldView world = frame.world();
    int tick = frame.tick();
    List<Actor> actors =
        IntStream.range(0, world.idLimit())
            .mapToObj(world::actor)
            .filter(actor -> requireNonNull(world.find(actor.name())).id() == actor.id())
            .sorted(Comparator.comparing(actor -> !Names.same(actor.name(), first)))
            .toList();
    List<String> none = List.of();
    List<Expectation> expectations = new ArrayList<>();
    for (ConnectionView connection : frame.connections()) {
      String client = connection.name();
      Map<String, ReplicaView> held = new HashMap<>();
      connection
          .client()
          .replicas()
          .forEach(replica -> held.put(Names.key(replica.name()), replica));
      List<String> has = names(actors, name -> held.containsKey(Names.key(name)));
      List<String> lacks = names(actors, name -> !held.containsKey(Names.key(name)));
      List<String> rpcs =
          connection.client().rpcs().stream().map(ClientView.ReceivedRpc::name).distinct().toList();
      expectations.add(
          new Expectation.OfClient(
              tick, tick, 0, client, has, lacks, rpcs, none, List.of(), null, null));
      List<ExpectedValue> values =
          has.stream().flatMap(name -> values(requireNonNull(held.get(Names.key(name))))).toList();
      if (!values.isEmpty()) {
        expectations.add(
            new Expectation.OfClient(
                tick, tick, 0, client, none, none, none, none, values, null, null));
      }
    }
    AbilityView abilities = frame.abilities();
    Stream<Actor> holders =
        actors.stream().filter(actor -> actor.alive() && !abilities.of(actor).isEmpty());
    for (Actor actor : holders.limit(MOST_ACTORS).toList()) {
      List<String> running =
          abilities.running(actor).stream().map(run -> run.def().name()).toList();
      expectations.add(new Expectation.OfActor(tick, tick, 0, actor.name(), running));
    }
    return expectations;
  }

  private static List<String> names(List<Actor> actors, Predicate<String> wanted) {
    return actors.stream().map(Actor::name).filter(wanted).limit(MOST_ACTORS).toList();
  }

  private static Stream<ExpectedValue> values(ReplicaView replica) {
    return Stream.concat(
        values(replica, null, replica.properties()),
        replica.subobjects().stream()
            .filter(part -> part.equals(replica.subobject(part.name())))
            .flatMap(part -> values(replica, part.name(), part.properties())));
  }

  private static Stream<ExpectedValue> values(
      ReplicaView replica, @Nullable String part, List<ReplicaView.Field> fields) {
    return fields.stream()
        .map(field -> new ExpectedValue(replica.name(), part, field.name(), field.value()));
  }
}
