package repscope.unreal.toscene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.GatheredListView;
import repscope.frame.decision.Reason;
import repscope.model.classes.ClassTable;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Scene;
import repscope.model.world.ActorDef;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;
import repscope.sim.Simulation;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpDifference;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.dump.SentInGather;
import repscope.unreal.log.ReadProgress;
import repscope.util.Names;

/**
 * Sets an imported scene's gathered and skipped actors against the dump's. An actor agrees if its
 * fate at the logged moment is among those that it meets within a round of ticks, and if it is sent
 * about as often in the logged frames.
 */
public final class ImportVerifier {
  /** Long enough for dormancy to settle. */
  private static final int WARM_UP = 20;

  private static final int MIN_ROUND = 4;
  private static final int MAX_ROUND = 600;

  /** Above this many actors times ticks, no run is spent on matching the buckets' turns. */
  private static final long MAX_TRIAL = 2_000_000;

  /** What a run did with the actors, by their names in the scene. */
  private record Outcome(Map<String, Set<Fate>> fates, Map<String, BitSet> sends) {}

  private enum Fate {
    NOT_GATHERED("not gathered"),
    DORMANT("skipped: dormant"),
    NOT_DUE("skipped: not ready"),
    CULLED("skipped: distance culled"),
    SKIPPED("skipped, for the game's own reason"),
    PASSED("passed");

    final String words;

    Fate(String words) {
      this.words = words;
    }

    static Fate of(@Nullable Reason reason) {
      return reason == null
          ? SKIPPED
          : switch (reason) {
            case DORMANT -> DORMANT;
            case NOT_DUE -> NOT_DUE;
            case DISTANCE_CULLED -> CULLED;
            case STARVED, CLOSING, SENT -> PASSED;
            default -> NOT_GATHERED;
          };
    }
  }

  private ImportVerifier() {}

  /** The actors that differ, with the dump on the left. Null if the dump has no results. */
  public static @Nullable List<DumpDifference> differences(
      ImportedScene made, DumpSet dumpSet, ReadProgress progress) {
    Dump.Results results = dumpSet.results();
    if (results == null || made.client() == null) {
      return null;
    }
    Map<String, Fate> logged = new HashMap<>();
    results.skipped().forEach(row -> logged.put(row.actor(), Fate.of(row.code())));
    results.passed().forEach(row -> logged.put(row.actor(), Fate.PASSED));
    Outcome simulated = simulate(made, made.client(), progress);
    Map<String, BitSet> sends = loggedSends(made);
    BitSet ticks = loggedTicks(made);
    DumpConnection viewer = requireNonNull(dumpSet.viewer(dumpSet.resultsFor()));
    Set<String> inGather = SentInGather.candidates(dumpSet, viewer);
    List<DumpDifference> found = new ArrayList<>();
    for (Map.Entry<String, String> names : made.actors().entrySet()) {
      String actor = names.getKey();
      // Such an actor has no row when it is sent, so only its channel can tell.
      boolean rowless =
          !logged.containsKey(actor) && (dumpSet.parent(actor) != null || inGather.contains(actor));
      boolean sent = rowless && dumpSet.sentLately(actor, viewer) != null;
      Fate fate = sent ? Fate.PASSED : logged.getOrDefault(actor, Fate.NOT_GATHERED);
      Set<Fate> met = simulated.fates.getOrDefault(names.getValue(), Set.of());
      // In a dump that was cut off, an actor without a row may have had one.
      if (!met.contains(fate)
          && (sent || logged.containsKey(actor) || (results.whole() && !rowless))) {
        String words = met.stream().map(each -> each.words).collect(Collectors.joining(", or "));
        found.add(
            new DumpDifference(actor, sent ? "being sent, without a row" : fate.words, words));
      } else if (!rowless && ticks.cardinality() > 1) {
        BitSet real = sends.getOrDefault(actor, new BitSet());
        BitSet own = simulated.sends.getOrDefault(names.getValue(), new BitSet());
        if (rhythmDiffers(real, own, ticks)) {
          found.add(new DumpDifference(actor, rhythm(real, ticks), rhythm(own, ticks)));
        }
      }
    }
    return List.copyOf(found);
  }

  /**
   * The ticks by which to delay the logged moment, so that the same buckets have their turn in it
   * as on the server.
   */
  static int bestDelay(ImportedScene made) {
    Dump.Results results = made.results().get(made.tick());
    int buckets =
        made.scene().graph().allNodes().stream()
            .filter(ImportVerifier::isGrid)
            .mapToInt(grid -> grid.get(GraphInference.BUCKETS))
            .max()
            .orElse(1);
    if (results == null
        || made.client() == null
        || buckets == 1
        || (long) made.tick() * made.actors().size() > MAX_TRIAL) {
      return 0;
    }
    Set<String> passed =
        results.passed().stream().map(Dump.Passed::actor).collect(Collectors.toSet());
    Simulation run = new Simulation(made.scene());
    int best = 0;
    long most = -1;
    for (int delay = 0; delay < buckets; delay++) {
      run.runTo(made.tick() + delay);
      long alike =
          made.actors().entrySet().stream()
              .filter(
                  names ->
                      passed.contains(names.getKey())
                          == (Fate.of(run.reason(requireNonNull(made.client()), names.getValue()))
                              == Fate.PASSED))
              .count();
      if (alike > most) {
        most = alike;
        best = delay;
      }
    }
    return best;
  }

  /** The ticks whose frames have all their passed actors in the log. */
  private static BitSet loggedTicks(ImportedScene made) {
    BitSet ticks = new BitSet();
    made.results().forEach((tick, rows) -> ticks.set(tick, LoggedSpan.hasEveryPassed(rows)));
    return ticks;
  }

  private static Map<String, BitSet> loggedSends(ImportedScene made) {
    Map<String, BitSet> sends = new HashMap<>();
    made.results()
        .forEach(
            (tick, rows) ->
                rows.passed().stream()
                    .filter(row -> row.starved() == 0)
                    .forEach(
                        row -> sends.computeIfAbsent(row.actor(), key -> new BitSet()).set(tick)));
    return sends;
  }

  /**
   * Compares each unbroken stretch of logged frames. The two may begin at different points of one
   * rhythm, which can make a difference of one send.
   */
  private static boolean rhythmDiffers(BitSet real, BitSet own, BitSet ticks) {
    for (int from = ticks.nextSetBit(0);
        from >= 0;
        from = ticks.nextSetBit(ticks.nextClearBit(from))) {
      BitSet a = real.get(from, ticks.nextClearBit(from));
      BitSet b = own.get(from, ticks.nextClearBit(from));
      if (Math.abs(a.cardinality() - b.cardinality()) > 1
          || (pace(a) > 0 && pace(b) > 0 && pace(a) != pace(b))) {
        return true;
      }
    }
    return false;
  }

  /** The ticks between sends if there are several and they are evenly spaced, or else 0. */
  private static int pace(BitSet sends) {
    int[] at = sends.stream().toArray();
    int[] gaps = IntStream.range(1, at.length).map(i -> at[i] - at[i - 1]).distinct().toArray();
    return gaps.length == 1 ? gaps[0] : 0;
  }

  private static String rhythm(BitSet sends, BitSet ticks) {
    BitSet seen = new BitSet();
    seen.or(sends);
    seen.and(ticks);
    return "sent in %d of %d frames%s"
        .formatted(
            seen.cardinality(),
            ticks.cardinality(),
            pace(seen) > 1 ? ", one in every " + pace(seen) : "");
  }

  /** What the differences mean for someone about to ask the scene why. */
  public static String verdict(ImportedScene made, @Nullable List<DumpDifference> differences) {
    if (differences == null) {
      return "The scene is not checked against the server: that needs the skipped and passed actors of Net.RepGraph.PrintAll 1 0.";
    }
    int count = differences.size();
    int frames = loggedTicks(made).cardinality();
    if (count == 0) {
      return "For "
          + made.client()
          + ", the simulation gathers and skips the same actors as the dump"
          + (frames > 1
              ? ", and sends them at the same rhythm in " + Names.figure(frames) + " logged frames."
              : ". One frame does not show the rhythm of sends; Net.RepGraph.PrintAll 30 does.");
    }
    String actors = Names.figure(count) + (count == 1 ? " actor" : " actors");
    return "For %s, the simulation differs from the dump on %s. Its answers and fixes may not hold for %s on the real server."
        .formatted(made.client(), actors, count == 1 ? "that one" : "those");
  }

  private static Outcome simulate(ImportedScene made, String client, ReadProgress progress) {
    Scene scene = made.scene();
    Simulation run = new Simulation(scene);
    Outcome outcome = new Outcome(new HashMap<>(), new HashMap<>());
    int round = round(scene);
    int end = Math.max(made.tick() + round, made.results().lastKey());
    while (run.tick() < end) {
      progress.report((double) run.tick() / end);
      run.step();
      boolean near = run.tick() > WARM_UP && Math.abs(run.tick() - made.tick()) <= round;
      if (!near && !made.results().containsKey(run.tick())) {
        continue;
      }
      BitSet gathered = new BitSet();
      for (GatheredListView list : requireNonNull(run.connection(client)).gathered()) {
        IntStream.range(0, list.size()).map(list::id).forEach(gathered::set);
      }
      for (ActorDef actor : scene.actors()) {
        Fate fate = Fate.of(run.reason(client, actor.name()));
        if (fate == Fate.PASSED) {
          outcome.sends.computeIfAbsent(actor.name(), key -> new BitSet()).set(run.tick());
        }
        if (near) {
          Set<Fate> met =
              outcome.fates.computeIfAbsent(actor.name(), key -> EnumSet.noneOf(Fate.class));
          met.add(fate);
          // A cell skips a dormant actor at first, and then stops returning it.
          if (fate == Fate.DORMANT && !gathered.get(run.world().require(actor.name()).id())) {
            met.add(Fate.NOT_GATHERED);
          }
        }
      }
    }
    return outcome;
  }

  /** Ticks in which every bucket and limiter has had its turn, and every period has passed. */
  private static int round(Scene scene) {
    ClassTable classes = scene.classTable();
    long period = 1;
    for (ActorDef actor : scene.actors()) {
      period =
          Math.max(
              period,
              actor.updateHz() != null
                  ? Math.round(scene.tickRate() / actor.updateHz())
                  : requireNonNull(classes.find(actor.className())).period());
    }
    long turns = 1;
    for (NodeDef node : scene.graph().allNodes()) {
      Set<String> routed =
          scene.graph().routes().stream()
              .filter(route -> route.to().contains(node.name()))
              .map(RouteDef::className)
              .collect(Collectors.toSet());
      long actors =
          scene.actors().stream().filter(actor -> routed.contains(actor.className())).count();
      NodeType.Rotation rotation = NodeTypes.of(node).rotation(node, RouteDef.Mode.DYNAMIC, actors);
      turns = Math.max(turns, rotation == null ? 1 : rotation.count());
      if (isGrid(node) && node.get(GraphInference.SPATIAL_FREQUENCY)) {
        period = Math.max(period, SentInGather.LONGEST_PERIOD);
      }
    }
    return (int) Math.min(MAX_ROUND, Math.max(MIN_ROUND, 2 * (period + turns)));
  }

  private static boolean isGrid(NodeDef node) {
    return NodeTypes.of(node).name().equals(GraphInference.GRID);
  }
}
