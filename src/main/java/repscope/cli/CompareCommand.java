package repscope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.Sweep;
import repscope.analysis.compare.SweepParameter;
import repscope.io.file.BadInputException;
import repscope.io.report.CompareReport;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.replication.registry.GraphPresets;
import repscope.util.EnumCodes;

@Command(
    name = "compare",
    description =
        "Run one scene under several graphs, or sweep a setting, and show the cost a tick.")
final class CompareCommand extends SceneCommand {
  private static final int DIFFERENCES_SHOWN = 12;

  @Option(
      names = "--graphs",
      paramLabel = "A,B",
      split = ",",
      defaultValue = GraphComparison.OWN,
      description = "Presets, or \"scene\" for the scene's own graph (the default).")
  private List<String> graphs = new ArrayList<>();

  @Option(
      names = "--ticks",
      paramLabel = "N",
      required = true,
      converter = TickOptions.class,
      description = "How many ticks each run takes.")
  private int ticks;

  @Option(
      names = "--sweep",
      paramLabel = "WHAT",
      description = "Vary cellSize, buckets, cullDistance, players or actors.")
  private @Nullable String sweep;

  @Option(
      names = "--values",
      paramLabel = "X,Y",
      split = ",",
      description = "The values to sweep through (default: five usual ones).")
  private List<Double> values = new ArrayList<>();

  @Option(
      names = "--best-by",
      paramLabel = "FIGURE",
      description = "The figure whose least value is marked as best (default msPerTick).")
  private String bestBy = EnumCodes.of(RunCost.Metric.MS_PER_TICK);

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Option(names = "--csv", description = "Print CSV.")
  private boolean csv;

  @Override
  public Integer call() throws BadInputException {
    if (ticks < 1) {
      throw usage("--ticks must be at least 1");
    }
    if (json && csv) {
      throw usage("give --json or --csv, not both");
    }
    if (sweep == null && !values.isEmpty()) {
      throw usage("--values needs --sweep");
    }
    RunCost.Metric by = choose("--best-by", bestBy, RunCost.Metric.values());
    Scene scene = load();
    List<GraphComparison.Entry> entries =
        graphs.stream().map(name -> entry(name.strip(), scene)).toList();
    if (entries.isEmpty()) {
      throw usage("--graphs names no graph");
    }
    if (sweep == null) {
      print(compare(scene, entries));
    } else {
      print(sweep(scene, entries, choose("--sweep", sweep, SweepParameter.values())), by);
    }
    return Cli.OK;
  }

  private GraphComparison compare(Scene scene, List<GraphComparison.Entry> entries) {
    try (ProgressLine progress = new ProgressLine(err())) {
      return GraphComparison.run(scene, entries, ticks, progress);
    }
  }

  private Sweep sweep(Scene scene, List<GraphComparison.Entry> entries, SweepParameter parameter) {
    List<String> obstacles =
        entries.stream().map(entry -> parameter.obstacle(scene.withGraph(entry.graph()))).toList();
    if (obstacles.stream().allMatch(Objects::nonNull)) {
      throw usage("cannot sweep " + EnumCodes.of(parameter) + ": " + obstacles.get(0));
    }
    for (double value : values) {
      if (parameter.flaw(value) != null) {
        throw usage("--values has " + value + ", but " + parameter.flaw(value));
      }
    }
    List<Double> swept = values.isEmpty() ? parameter.suggestions(scene) : values;
    try (ProgressLine progress = new ProgressLine(err())) {
      return Sweep.run(scene, entries, parameter, swept, ticks, progress);
    }
  }

  private void print(GraphComparison comparison) {
    if (json) {
      printLine(CompareReport.json(comparison).toString());
    } else if (csv) {
      out().append(CompareReport.csv(comparison));
    } else {
      heading("");
      comparison
          .graphs()
          .forEach(measure -> line(measure.name(), "", metric -> metric.show(measure), ""));
      printDifferences(comparison);
    }
  }

  private void printDifferences(GraphComparison comparison) {
    List<GraphComparison.Difference> all = comparison.differences();
    if (comparison.graphs().size() > 1) {
      printLine(
          all.isEmpty()
              ? "\nEvery client has the same actors under each graph, in every tick."
              : "\nAgainst " + comparison.graphs().get(0).name() + ":");
    }
    for (GraphComparison.Difference d : all.subList(0, Math.min(all.size(), DIFFERENCES_SHOWN))) {
      formatLine(
          "  %s: %s differs in %d of %d ticks, from tick %d; in tick %d it %s",
          d.graph(), d.client(), d.ticks(), ticks, d.firstTick(), d.lastTick(), d.summary());
    }
    if (all.size() > DIFFERENCES_SHOWN) {
      printLine("  and " + (all.size() - DIFFERENCES_SHOWN) + " more; --json lists them all");
    }
  }

  private void print(Sweep result, RunCost.Metric by) {
    if (json) {
      printLine(CompareReport.json(result, by).toString());
    } else if (csv) {
      out().append(CompareReport.csv(result, by));
    } else {
      heading(result.parameter().heading());
      for (Sweep.Point point : result.points()) {
        String remark =
            point.equals(result.best(by))
                ? "best by " + EnumCodes.of(by)
                : Objects.requireNonNullElse(point.trouble(), "");
        String value = new Value.Num(point.value()).show();
        line(point.measure().name(), value, metric -> metric.show(point.measure()), remark);
      }
    }
  }

  private void heading(String sweptColumn) {
    printLine("Means a tick, over " + ticks + " ticks:");
    line("Graph", sweptColumn, RunCost.Metric::heading, "");
  }

  private void line(
      String name, String value, Function<RunCost.Metric, String> cell, String remark) {
    StringBuilder text =
        new StringBuilder(String.format("%-12s", name))
            .append(value.isEmpty() ? "" : String.format("%14s", value));
    for (RunCost.Metric metric : RunCost.Metric.values()) {
      text.append(String.format(" %12s", cell.apply(metric)));
    }
    printLine((text + "  " + remark).stripTrailing());
  }

  private GraphComparison.Entry entry(String name, Scene scene) {
    GraphComparison.Entry entry = GraphComparison.entry(name, scene);
    if (entry == null) {
      String choices = String.join(", ", GraphPresets.NAMES) + ", " + GraphComparison.OWN;
      throw usage("--graphs: unknown graph \"" + name + "\"; choose from " + choices);
    }
    return entry;
  }

  private <E extends Enum<E>> E choose(String option, String word, E[] choices) {
    for (E choice : choices) {
      if (EnumCodes.of(choice).equalsIgnoreCase(word)) {
        return choice;
      }
    }
    String codes = Stream.of(choices).map(EnumCodes::of).collect(Collectors.joining(", "));
    throw usage(option + ": unknown word \"" + word + "\"; choose from " + codes);
  }
}
