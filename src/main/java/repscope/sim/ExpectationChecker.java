package repscope.sim;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ClientView;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.model.scene.Expectation;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.net.client.ClientWorld;
import repscope.util.Names;

/** Checks a run against its scene's expectations. Call {@link #observe} after every tick. */
public final class ExpectationChecker {
  /** The first tick in which an expectation did not hold, and how. */
  public record Failure(Expectation expectation, int tick, String message) {}

  /** Says in a few words why a client has or lacks an actor in the latest tick. */
  public interface Causes {
    String of(Frame frame, String client, String actor);
  }

  private final Causes causes;
  private final List<Expectation> expectations;

  /** The indexes of the expectations that have not begun, by their first tick. */
  private final Queue<Integer> waiting;

  /** The indexes of those that have begun and have not failed or ended. */
  private final SortedSet<Integer> open = new TreeSet<>();

  private final List<Failure> failures = new ArrayList<>();
  private final Map<String, Set<String>> rpcsByClient = new HashMap<>();

  /** A checker that names the tick's own reason. */
  public ExpectationChecker(List<Expectation> expectations) {
    this(expectations, (frame, client, actor) -> frame.reason(client, actor).code());
  }

  public ExpectationChecker(List<Expectation> expectations, Causes causes) {
    this.causes = causes;
    this.expectations = List.copyOf(expectations);
    waiting =
        IntStream.range(0, expectations.size())
            .boxed()
            .sorted(Comparator.comparingInt(index -> expectations.get(index).tick()))
            .collect(Collectors.toCollection(ArrayDeque::new));
  }

  /** Runs the scene to its last expectation, and returns the failures in the order of ticks. */
  public static List<Failure> run(Scene scene) {
    Simulation frame = new Simulation(scene);
    ExpectationChecker checker = new ExpectationChecker(scene.expect());
    checker.observe(frame);
    for (int last = lastTick(scene); frame.tick() < last; checker.observe(frame)) {
      frame.step();
    }
    return checker.failures();
  }

  /** The tick through which the scene expects anything. */
  public static int lastTick(Scene scene) {
    return scene.expect().stream().mapToInt(Expectation::until).max().orElse(0);
  }

  public List<Failure> failures() {
    return List.copyOf(failures);
  }

  /** Checks the expectations that cover the latest tick. Each fails at most once. */
  public void observe(Frame frame) {
    for (ConnectionView connection : frame.connections()) {
      connection
          .client()
          .rpcs()
          .forEach(rpc -> received(connection.name()).add(Names.key(rpc.name())));
    }
    int tick = frame.tick();
    while (!waiting.isEmpty() && expectations.get(waiting.element()).tick() <= tick) {
      open.add(waiting.remove());
    }
    open.removeIf(
        index -> {
          Expectation expectation = expectations.get(index);
          List<String> faults = faults(expectation, frame);
          faults.forEach(fault -> failures.add(new Failure(expectation, tick, fault)));
          return !faults.isEmpty() || tick >= expectation.until();
        });
  }

  /** How the latest tick differs from the expectation. The expectation's own ticks are ignored. */
  public List<String> faults(Expectation expectation, Frame frame) {
    List<String> faults = new ArrayList<>();
    if (expectation instanceof Expectation.OfClient client) {
      checkClient(client, frame, faults);
    } else if (expectation instanceof Expectation.OfActor wanted) {
      Actor actor = frame.world().living(wanted.actor());
      List<String> running =
          actor == null
              ? List.of()
              : frame.abilities().running(actor).stream()
                  .map(instance -> instance.def().name())
                  .toList();
      if (!keys(running).sorted().toList().equals(keys(wanted.running()).sorted().toList())) {
        faults.add(wanted.actor() + " should run " + wanted.running() + ", but runs " + running);
      }
    } else if (expectation instanceof Expectation.OfCost cost) {
      checkCount(
          "relevancyChecks", cost.cost().relevancyChecks(), frame.cost().relevancyChecks(), faults);
      checkCount("nodeGathers", cost.cost().nodeGathers(), frame.cost().nodeGathers(), faults);
      checkCount(
          "actorsConsidered",
          cost.cost().actorsConsidered(),
          frame.cost().actorsConsidered(),
          faults);
    }
    return faults;
  }

  private void checkClient(Expectation.OfClient wanted, Frame frame, List<String> faults) {
    String name = wanted.client();
    ConnectionView connection = frame.connection(name);
    ClientView client = connection == null ? new ClientWorld() : connection.client();
    wanted.has().stream()
        .filter(actor -> client.find(actor) == null)
        .forEach(
            actor ->
                faults.add(
                    name
                        + " should have "
                        + actor
                        + ", but lacks it ("
                        + causes.of(frame, name, actor)
                        + ")"));
    wanted.lacks().stream()
        .filter(actor -> client.find(actor) != null)
        .forEach(
            actor ->
                faults.add(
                    name
                        + " should lack "
                        + actor
                        + ", but has it ("
                        + causes.of(frame, name, actor)
                        + ")"));
    wanted.rpcs().stream()
        .filter(rpc -> !received(name).contains(Names.key(rpc)))
        .forEach(
            rpc -> faults.add(name + " should have received the RPC " + rpc + ", but has not"));
    wanted.noRpcs().stream()
        .filter(rpc -> received(name).contains(Names.key(rpc)))
        .forEach(
            rpc -> faults.add(name + " should not have received the RPC " + rpc + ", but has"));
    for (Expectation.ExpectedValue value : wanted.values()) {
      Value actual = valueOn(client, value);
      if (!Objects.equals(actual, value.value())) {
        faults.add(
            name
                + " should have "
                + show(value.value())
                + " for "
                + value.actor()
                + "/"
                + (value.subobject() == null ? "" : value.subobject() + "/")
                + value.property()
                + ", but has "
                + show(actual));
      }
    }
    if (wanted.sent() != null) {
      List<String> sent = names(connection == null ? new int[0] : connection.sent(), frame);
      if (!keys(sent).toList().equals(keys(wanted.sent()).toList())) {
        faults.add(name + " should be sent " + wanted.sent() + ", but was sent " + sent);
      }
    }
    if (wanted.fastSent() != null) {
      List<String> sent = names(connection == null ? new int[0] : connection.fastSent(), frame);
      if (!keys(sent).sorted().toList().equals(keys(wanted.fastSent()).sorted().toList())) {
        faults.add(
            name
                + " should be sent "
                + wanted.fastSent()
                + " by the fast path, but was sent "
                + sent);
      }
    }
  }

  private static List<String> names(int[] ids, Frame frame) {
    return Arrays.stream(ids).mapToObj(id -> frame.world().actor(id).name()).toList();
  }

  private static @Nullable Value valueOn(ClientView client, Expectation.ExpectedValue where) {
    ReplicaView replica = client.find(where.actor());
    if (replica == null || where.subobject() == null) {
      return replica == null ? null : replica.value(where.property());
    }
    ReplicaView.Part part = replica.subobject(where.subobject());
    return part == null ? null : part.value(where.property());
  }

  private static void checkCount(
      String name, @Nullable Long wanted, long actual, List<String> faults) {
    if (wanted != null && wanted != actual) {
      faults.add(name + " should be " + wanted + ", but is " + actual);
    }
  }

  private Set<String> received(String client) {
    return rpcsByClient.computeIfAbsent(Names.key(client), key -> new HashSet<>());
  }

  private static Stream<String> keys(List<String> names) {
    return names.stream().map(Names::key);
  }

  private static String show(@Nullable Value value) {
    if (value == null) {
      return "no value";
    }
    return value instanceof Value.Text ? "\"" + value.show() + "\"" : value.show();
  }
}
