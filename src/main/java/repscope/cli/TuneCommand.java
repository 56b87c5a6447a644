package repscope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import repscope.analysis.compare.RunCost;
import repscope.analysis.quality.Miss;
import repscope.analysis.tune.Knob;
import repscope.analysis.tune.TuneRun;
import repscope.analysis.tune.Tuner;
import repscope.analysis.tune.Tuning;
import repscope.io.file.BadInputException;
import repscope.io.report.TuneReport;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.unreal.report.TunePage;
import repscope.util.EnumCodes;

@Command(
    name = "tune",
    description = "Find the cheapest settings that meet a scene's budget and expectations.")
final class TuneCommand extends SceneCommand {
  @Option(
      names = "--ticks",
      paramLabel = "N",
      required = true,
      converter = TickOptions.class,
      description = "How many ticks each run is measured for.")
  private int ticks;

  @Option(
      names = "--vary",
      paramLabel = "NAME.SETTING=X,Y",
      description =
          "A numeric setting of a class or a node, and its values. It can be repeated. Without it, RepScope chooses.")
  private List<String> varied = new ArrayList<>();

  @Option(
      names = "--best-by",
      paramLabel = "FIGURE",
      description = "The figure to make least (default bytes).")
  private String bestBy = EnumCodes.of(RunCost.Metric.BYTES);

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "BEST",
      description = "Write the scene with the best settings.")
  private @Nullable Path output;

  @Option(names = "--html", paramLabel = "FILE", description = "Write a report as one HTML file.")
  private @Nullable Path report;

  @Mixin private GraphOption graph = new GraphOption();

  @Override
  public Integer call() throws BadInputException {
    if (ticks < 1) {
      throw usage("--ticks must be at least 1");
    }
    RunCost.Metric by = choose("--best-by", bestBy, RunCost.Metric.values());
    Scene scene = graph.applyTo(load());
    List<Knob> knobs = varied.stream().map(text -> knob(text, scene)).toList();
    if (knobs.stream().map(Knob::name).distinct().count() < knobs.size()) {
      throw usage("--vary names a setting twice");
    }
    Tuning tuning;
    try (ProgressLine progress = new ProgressLine(err())) {
      tuning = new Tuner(scene, ticks, by, progress, Tuner.MOST_RUNS).run(knobs);
    }
    if (json) {
      printLine(TuneReport.json(tuning).toString());
    } else {
      print(tuning);
    }
    TuneRun best = tuning.best();
    if (best != null && output != null) {
      save(output, tuning.sceneOf(best));
    }
    if (report != null) {
      save(report, TunePage.of(tuning));
    }

    return best == null ? Cli.FOUND : Cli.OK;
  }

  private Knob knob(String text, Scene scene) {
    String name = StringUtils.substringBeforeLast(text, "=").strip();
    String values = StringUtils.substringAfterLast(text, "=");
    if (values.isBlank()) {
      throw usage(
          "--vary needs a setting and its values, as in Soldier.updateHz=5,10,30, not \""
              + text
              + "\"");
    }
    Knob knob = Knob.find(scene, name);
    if (knob == null) {
      throw unknown(
          "--vary: the scene has no numeric setting \"" + name + "\"",
          name,
          Knob.all(scene).map(Knob::name).toList());
    }
    List<Double> numbers = new ArrayList<>();
    for (String word : values.split(",", -1)) {
      double value = NumberUtils.toDouble(word.strip(), Double.NaN);
      if (knob.flaw(value) != null) {
        throw usage(
            "--vary gives " + knob.name() + " the value \"" + word + "\", but " + knob.flaw(value));
      }
      numbers.add(value);
    }
    return knob.trying(numbers);
  }

  private void print(Tuning tuning) {
    List<RunCost.Metric> metrics =
        Stream.of(RunCost.Metric.BYTES, RunCost.Metric.WORST_CLIENT_BYTES_PER_SECOND, tuning.by())
            .distinct()
            .toList();
    row(
        Stream.concat(
                tuning.knobs().stream().map(Knob::name),
                metrics.stream().map(RunCost.Metric::heading))
            .toList(),
        tuning,
        "Misses");
    for (TuneRun run : tuning.runs()) {
      row(
          Stream.concat(
                  run.settings().values().stream().map(value -> new Value.Num(value).show()),
                  metrics.stream().map(metric -> metric.show(run.cost())))
              .toList(),
          tuning,
          run.equals(tuning.best())
              ? "none: the best"
              : run.meets()
                  ? "none"
                  : run.misses().stream()
                      .map(Miss::limit)
                      .distinct()
                      .collect(Collectors.joining(", ")));
    }
    printLine("");
    TuneReport.conclusions(tuning).forEach(this::printLine);
  }

  private void row(List<String> cells, Tuning tuning, String remark) {
    printLine(
        IntStream.range(0, cells.size())
            .mapToObj(
                i ->
                    StringUtils.leftPad(
                        cells.get(i),
                        i < tuning.knobs().size()
                            ? Math.max(10, tuning.knobs().get(i).name().length())
                            : 12))
            .collect(Collectors.joining("  ", "", "  " + remark)));
  }
}
