package repscope.model.ability;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import repscope.model.world.Actor;
import repscope.model.world.Problem;
import repscope.model.world.World;
import repscope.util.Names;

/**
 * Detects abilities and messages that trigger each other endlessly within one tick, and spawned
 * actors that spawn more without end.
 */
final class ActivationLoopGuard {
  private static final int MAX_REPEATS = 8;

  /**
   * The limit for an event that does not cause itself, such as many hits on one actor, or two
   * abilities that refill one slot.
   */
  private static final int MAX_BY_OTHERS = 128;

  private static final int MAX_DEPTH = 100;
  private static final int MAX_INSTANCES = 64;

  /** The limit for the actors that descend from one actor, beyond those that it spawned itself. */
  private static final int MAX_DESCENDANTS = 1_000;

  private record Event(int actor, String what) {}

  private record Waiting(List<String> trail, Runnable work) {}

  private final World world;
  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private final Map<Event, Integer> repeats = new HashMap<>();

  /** The abilities, by actor, that were part of a loop. */
  private final Set<Event> inLoop = new HashSet<>();

  /** The abilities, by ancestor, that spawned without end. */
  private final Set<Event> spawnLoops = new HashSet<>();

  /** What led to the present action, outermost first. */
  private List<String> trail = List.of();

  private int depth;

  ActivationLoopGuard(World world) {
    this.world = world;
  }

  List<String> trail() {
    return trail;
  }

  boolean foundLoop() {
    return !inLoop.isEmpty() || !spawnLoops.isEmpty();
  }

  boolean wasInLoop(AbilityInstance instance) {
    return inLoop.contains(new Event(instance.actor(), instance.def().name()))
        || stoppedSpawning(instance.ancestor(), instance.def());
  }

  /**
   * Whether the ability was found in this tick to spawn without end, on this actor or its
   * descendants.
   */
  boolean stoppedSpawning(int ancestor, AbilityDef def) {
    return !spawnLoops.isEmpty() && spawnLoops.contains(new Event(ancestor, def.name()));
  }

  /** Whether a spawned actor's ability may spawn one more. If not, the loop is reported. */
  boolean allowsSpawn(AbilitySystem.Descent descent, String ability, int descendants) {
    if (descendants < MAX_DESCENDANTS) {
      return true;
    }
    List<String> line = Stream.concat(descent.through().stream(), Stream.of(ability)).toList();
    line.forEach(name -> spawnLoops.add(new Event(descent.ancestor(), name)));
    String loop = String.join(" → ", line);
    String ancestor = world.actor(descent.ancestor()).name();
    String message =
        "Actors that abilities on %s spawned went on to spawn %s more, and the loop was stopped: %s.";
    world.reportOnce(
        Problem.Code.ABILITY_LOOP,
        "spawn",
        ancestor,
        null,
        () -> message.formatted(ancestor, Names.figure(MAX_DESCENDANTS), loop));
    return false;
  }

  /** Runs the work as a consequence of the given causes followed by {@code what}. */
  void within(List<String> causes, String what, Runnable work) {
    List<String> outer = trail;
    trail =
        causes.isEmpty() || !causes.get(causes.size() - 1).equals(what)
            ? Stream.concat(causes.stream(), Stream.of(what)).toList()
            : causes;
    depth++;
    try {
      work.run();
    } finally {
      depth--;
      trail = outer;
    }
    if (depth == 0) {
      runDeferred();
    }
  }

  /** Deep in a chain reaction, keeps the work until the stack has unwound, and returns true. */
  boolean defer(Runnable work) {
    return depth >= MAX_DEPTH / 2 && waiting.add(new Waiting(trail, work));
  }

  private void runDeferred() {
    depth++;
    for (Waiting next = waiting.poll(); next != null; next = waiting.poll()) {
      trail = next.trail;
      next.work.run();
    }
    trail = List.of();
    depth--;
  }

  /** Whether this may happen once more. If not, the loop is reported. */
  boolean allows(Actor actor, String what, int instancesRunning) {
    int last = trail.lastIndexOf(what);
    int count = trail.isEmpty() ? 0 : repeats.merge(new Event(actor.id(), what), 1, Integer::sum);
    boolean repeated = count > (last >= 0 ? MAX_REPEATS : MAX_BY_OTHERS);
    if (!repeated && depth < MAX_DEPTH && (trail.isEmpty() || instancesRunning < MAX_INSTANCES)) {
      return true;
    }
    inLoop.add(new Event(actor.id(), what));
    trail
        .subList(last < 0 ? trail.size() : last, trail.size())
        .forEach(name -> inLoop.add(new Event(actor.id(), name)));
    String loop = String.join(" → ", trail.subList(Math.max(0, last), trail.size())) + " → " + what;
    String message = "Abilities on %s set each other off without end, and were stopped: %s.";
    world.reportOnce(
        Problem.Code.ABILITY_LOOP,
        loop,
        actor.name(),
        null,
        () -> message.formatted(actor.name(), loop));
    return false;
  }
}
