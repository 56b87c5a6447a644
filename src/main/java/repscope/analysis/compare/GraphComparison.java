package repscope.analysis.compare;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Scene;
import repscope.replication.registry.GraphPresets;
import repscope.util.Names;

/**
 * One scene run under several graphs, side by side.
 *
 * @param differences where a client's actors differ from what it has under the first graph
 */
public record GraphComparison(int ticks, List<RunCost> graphs, List<Difference> differences) {
  /** The name that stands for the scene's own graph. */
  public static final String OWN = "scene";

  /** A graph to try, under the name that it is shown by. */
  public record Entry(String name, GraphDef graph) {}

  /**
   * How one client fares under a graph, against the first graph.
   *
   * @param firstTick the first tick in which its actors differ
   * @param ticks in how many ticks they differ
   * @param extra actors that it has only under this graph, in the last tick that differs
   * @param missing actors that it has only under the first graph, in that same tick
   */
  public record Difference(
      String graph,
      String client,
      int firstTick,
      int lastTick,
      int ticks,
      List<String> extra,
      List<String> missing) {
    private static final int NAMES_SHOWN = 4;

    /** Such as "also has Rogue; lacks Bag, Key". */
    public String summary() {
      return Names.joinPresent("; ", some("also has ", extra), some("lacks ", missing));
    }

    private static String some(String verb, List<String> names) {
      int more = names.size() - NAMES_SHOWN;
      String shown = String.join(", ", names.subList(0, Math.min(NAMES_SHOWN, names.size())));
      String rest = more > 0 ? " and " + Names.figure(more) + " more" : "";
      return names.isEmpty() ? "" : verb + shown + rest;
    }
  }

  /** The preset of this name or, for {@link #OWN}, the scene's graph; null if there is none. */
  public static @Nullable Entry entry(String name, Scene scene) {
    GraphDef graph = OWN.equalsIgnoreCase(name) ? scene.graph() : GraphPresets.find(name);
    return graph == null ? null : new Entry(Names.key(name), GraphPresets.resolve(graph, scene));
  }

  /**
   * Runs the graphs in step. The script's own graph swaps are left out, as they would undo the
   * comparison.
   */
  public static GraphComparison run(Scene scene, List<Entry> entries, int ticks, RunClock watch) {
    Scene steady = withoutSwaps(scene);
    List<CostMeter> meters = new ArrayList<>();
    for (Entry entry : entries) {

      meters.add(new CostMeter(entry.name, steady.withGraph(entry.graph), watch).warmedUp(0));
    }
    List<PresenceDiff> contrasts =
        meters.stream().skip(1).map(meter -> new PresenceDiff(meters.get(0), meter)).toList();
    for (int tick = 1; tick <= ticks; tick++) {
      meters.forEach(CostMeter::step);
      contrasts.forEach(PresenceDiff::observe);
      watch.progress((double) tick / ticks);
    }
    return new GraphComparison(
        ticks,
        meters.stream().map(CostMeter::measure).toList(),
        contrasts.stream().flatMap(PresenceDiff::differences).toList());
  }

  static Scene withoutSwaps(Scene scene) {
    List<ScriptStep> script = new ArrayList<>(scene.script());
    script.removeIf(step -> step.command() instanceof Command.SetGraph);
    return scene.withScript(List.copyOf(script), List.of());
  }

  public Recommendation recommendation(RunCost.Metric metric) {
    return Recommendation.among(graphs, metric);
  }
}
