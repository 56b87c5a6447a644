package repscope.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import repscope.analysis.convert.Conversion;
import repscope.analysis.convert.MoveEffects;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.report.MoveReport;
import repscope.model.scene.Scene;
import repscope.unreal.changes.UnrealChanges;
import repscope.unreal.changes.UnrealSteps;
import repscope.unreal.report.MovePage;

@Command(
    name = "convert",
    description = "Translate a scene's graph to Iris, run both, and say what players would notice.")
final class ConvertCommand extends SceneCommand {
  private enum Target {
    IRIS
  }

  @Option(
      names = "--to",
      paramLabel = "SYSTEM",
      required = true,
      description = "The system to move to: iris.")
  private String to = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "Write the translated scene.")
  private @Nullable Path output;

  @Option(names = "--html", paramLabel = "FILE", description = "Write a report as one HTML file.")
  private @Nullable Path report;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      converter = TickOptions.class,
      description = "How many ticks to run (default: ten seconds, or past the last step).")
  private @Nullable Integer ticks;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Override
  public Integer call() throws BadInputException {
    choose("--to", to, Target.values());
    if (ticks != null && ticks < 1) {
      throw usage("--ticks must be at least 1");
    }
    Scene scene = load();
    if (scene.graph().iris() != null) {
      throw new BadInputException(file().toString(), 0, "the scene runs under Iris already");
    }
    Conversion conversion = Conversion.toIris(scene);
    MoveEffects effects;
    try (ProgressLine progress = new ProgressLine(err())) {
      effects =
          MoveEffects.of(
              conversion, ticks == null ? MoveEffects.usualTicks(scene) : ticks, progress);
    }
    UnrealSteps steps = UnrealSteps.of(UnrealChanges.toIris(scene, conversion.after()));
    if (json) {
      out().print(JsonText.pretty(steps.addTo(MoveReport.json(conversion, effects)).json()));
    } else {
      printLine(MoveReport.headline(effects));
      for (MoveReport.Section section : MoveReport.sections(conversion, effects)) {
        printLine("\n" + section.title() + (section.lines().isEmpty() ? ": none" : ":"));
        section.lines().forEach(line -> printLine("  " + line));
      }
      out().print("\n" + steps.text(""));
    }
    if (output != null) {
      save(output, conversion.after());
    }
    if (report != null) {
      save(report, MovePage.of(conversion, effects));
    }
    return Cli.OK;
  }
}
