package repscope.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.Recommendation;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.Sweep;
import repscope.analysis.compare.SweepParameter;
import repscope.io.file.BadInputException;
import repscope.io.report.CompareReport;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.replication.registry.GraphPresets;
import repscope.util.EnumCodes;
import repscope.util.Names;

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
      description =
          "Presets, scene files whose graphs to use, or \"scene\" for the scene's own graph (the default).")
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
    List<GraphComparison.Entry> entries = new ArrayList<>();
    for (String name : graphs) {
      entries.add(entry(name.strip(), scene));
    }
    if (entries.isEmpty()) {
      throw usage("--graphs names no graph");
    }
    if (sweep == null) {
      print(compare(scene, entries), by);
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

  private void print(GraphComparison comparison, RunCost.Metric by) {
    if (json) {
      printLine(CompareReport.json(comparison, by).toString());
    } else if (csv) {
      out().append(CompareReport.csv(comparison, by));
    } else {
      heading("");
      comparison
          .graphs()
          .forEach(measure -> line(measure.name(), "", metric -> metric.show(measure), ""));
      printClasses(comparison.graphs(), RunCost::name);
      printDifferences(comparison);
      if (comparison.graphs().size() > 1) {
        print(comparison.recommendation(by), by);
      }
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
      printClasses(
          result.points().stream().map(Sweep.Point::measure).toList(),
          run ->
              run.name()
                  + " "
                  + new Value.Num(
                          result.points().stream()
                              .filter(point -> point.measure().equals(run))
                              .findFirst()
                              .orElseThrow()
                              .value())
                      .show());
      print(result.recommendation(by), by);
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

  private GraphComparison.Entry entry(String name, Scene scene) throws BadInputException {
    GraphComparison.Entry entry = GraphComparison.entry(name, scene);
    if (entry != null) {
      return entry;
    }
    if (!name.contains(".") && !name.contains("/")) {
      throw usage(
          "--graphs: unknown graph \""
              + name
              + "\"; choose from "
              + String.join(", ", GraphPresets.NAMES)
              + ", "
              + GraphComparison.OWN
              + ", or give a scene file");
    }
    try {
      return new GraphComparison.Entry(name, read(Path.of(name), 0, err()).scene().graph());
    } catch (InvalidPathException e) {
      throw usage("--graphs: \"" + name + "\" cannot be the name of a file");
    }
  }

  private void printClasses(List<RunCost> runs, Function<RunCost, String> title) {
    printLine("\nFor one client, with 95th percentiles over its live copies:");
    String row = "%-20s %-20s %12s %12s %12s";
    formatLine(row, "Run", "Class", "Bytes/s", "Place error", "Age in ms");
    for (RunCost run : runs) {
      run.quality()
          .classes()
          .forEach(
              each ->
                  formatLine(
                      row,
                      title.apply(run),
                      each.name(),
                      Names.figure(each.bytesPerSecond()),
                      Names.figure(each.placeError()),
                      Names.figure(each.updateAgeMs())));
    }
  }

  private void print(Recommendation pick, RunCost.Metric by) {
    printLine(
        "\nThe run with the least "
            + EnumCodes.of(by)
            + (pick.doubt() == null
                ? " is recommended, if players see enough: " + requireNonNull(pick.best()).name()
                : " is not recommended: " + pick.doubt())
            + ".");
  }
}
