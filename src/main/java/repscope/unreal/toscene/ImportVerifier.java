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
import repscope.unreal.dump.DumpDifference;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.log.ReadProgress;
import repscope.util.Names;

/**
 * Sets an imported scene's gathered and skipped actors against the dump's. A dump is one frame, so
 * an actor agrees if its logged fate is among those that it meets in a full round of ticks.
 */
public final class ImportVerifier {
  /** Long enough for dormancy to settle. */
  private static final int WARM_UP = 20;

  private static final int MIN_ROUND = 4;
  private static final int MAX_ROUND = 600;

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
    Map<String, Set<Fate>> simulated = simulate(made.scene(), made.client(), progress);
    List<DumpDifference> found = new ArrayList<>();
    for (Map.Entry<String, String> names : made.actors().entrySet()) {
      String actor = names.getKey();
      Fate fate = logged.getOrDefault(actor, Fate.NOT_GATHERED);
      Set<Fate> met = simulated.getOrDefault(names.getValue(), Set.of());
      // In a dump that was cut off, an actor without a row may have had one.
      if (!met.contains(fate) && (results.whole() || logged.containsKey(actor))) {
        String words = met.stream().map(each -> each.words).collect(Collectors.joining(", or "));
        found.add(new DumpDifference(actor, fate.words, words));
      }
    }
    return List.copyOf(found);
  }

  /** What the differences mean for someone about to ask the scene why. */
  public static String verdict(ImportedScene made, @Nullable List<DumpDifference> differences) {
    if (differences == null) {
      return "The scene is not checked against the server: that needs the skipped and passed actors of Net.RepGraph.PrintAll 1 0.";
    }
    int count = differences.size();
    if (count == 0) {
      return "For "
          + made.client()
          + ", the simulation gathers and skips the same actors as the dump.";
    }
    String actors = Names.figure(count) + (count == 1 ? " actor" : " actors");
    return "For %s, the simulation differs from the dump on %s. Its answers and fixes may not hold for %s on the real server."
        .formatted(made.client(), actors, count == 1 ? "that one" : "those");
  }

  private static Map<String, Set<Fate>> simulate(
      Scene scene, String client, ReadProgress progress) {
    Simulation run = new Simulation(scene);
    Map<String, Set<Fate>> fates = new HashMap<>();
    int end = WARM_UP + round(scene);
    while (run.tick() < end) {
      progress.report((double) run.tick() / end);
      run.step();
      if (run.tick() > WARM_UP) {
        BitSet gathered = new BitSet();
        for (GatheredListView list : requireNonNull(run.connection(client)).gathered()) {
          IntStream.range(0, list.size()).map(list::id).forEach(gathered::set);
        }
        for (ActorDef actor : scene.actors()) {
          Set<Fate> met = fates.computeIfAbsent(actor.name(), key -> EnumSet.noneOf(Fate.class));
          Fate fate = Fate.of(run.reason(client, actor.name()));
          met.add(fate);
          // A cell skips a dormant actor at first, and then stops returning it.
          if (fate == Fate.DORMANT && !gathered.get(run.world().require(actor.name()).id())) {
            met.add(Fate.NOT_GATHERED);
          }
        }
      }
    }
    return fates;
  }

  /** Ticks in which every bucket and limiter has had its turn, and every period has passed. */
  private static int round(Scene scene) {
    ClassTable classes = scene.classTable();
    long period = 1;
    for (ActorDef actor : scene.actors()) {
      period = Math.max(period, requireNonNull(classes.find(actor.className())).period());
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
    }
    return (int) Math.min(MAX_ROUND, Math.max(MIN_ROUND, 2 * (period + turns)));
  }
}
