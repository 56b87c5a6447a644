package repscope.io.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import repscope.analysis.compare.RunCost;
import repscope.analysis.quality.Miss;
import repscope.analysis.tune.TuneRun;
import repscope.analysis.tune.Tuning;
import repscope.io.json.JsonTrees;
import repscope.io.scene.ObjectWriter;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** The result of tuning, as JSON and in sentences. */
public final class TuneReport {
  private TuneReport() {}

  public static ObjectNode json(Tuning tuning) {
    ObjectNode root = JsonTrees.object();
    TuneRun best = tuning.best();
    root.set(
        "best",
        best == null
            ? root.nullNode()
            : run(best).put("recommended", tuning.doubt() == null).put("doubt", tuning.doubt()));
    root.set("nearest", best == null ? run(tuning.leader()) : root.nullNode());
    root.set("before", run(tuning.before()));
    root.put("ticks", tuning.ticks())
        .put("bestBy", EnumCodes.of(tuning.by()))
        .put("searched", tuning.searched())
        .set("combinations", ObjectWriter.of(tuning.combinations()));
    tuning.unguardedClasses().forEach(root.putArray("unguardedClasses")::add);
    ArrayNode runs = root.putArray("runs");
    tuning.runs().forEach(run -> runs.add(run(run)));
    return root;
  }

  /** The answer in a few words. */
  public static String headline(Tuning tuning) {
    TuneRun best = tuning.best();
    if (best == null) {
      return "None of these settings is good enough";
    }
    if (tuning.doubt() != null) {
      return best.doubt() == null ? "Keep the settings as they are" : "No run can be recommended";
    }
    RunCost.Metric by = tuning.by();
    double was = by.of(tuning.before().cost());
    double now = by.of(best.cost());
    String met = tuning.scene().budget() == null ? "The expectations" : "The budget";
    return now < was && !by.isWithinNoise(tuning.before().cost(), best.cost())
        ? met + " can be met at " + (int) (100 * (was - now) / was) + "% less cost"
        : met + " can be met with other settings";
  }

  /** A run's settings, its cost, and what it misses. */
  public static String describe(Tuning tuning, TuneRun run) {
    return "%s: %s %s. It %s%s."
        .formatted(
            run.settings().isEmpty() ? "The scene as it is" : run.title(),
            tuning.by().show(run.cost()),
            tuning.by().unit(),
            run.meets()
                ? "meets everything"
                : "misses "
                    + run.misses().stream()
                        .map(
                            miss -> miss.limit().equals("expect") ? "an expectation" : miss.limit())
                        .distinct()
                        .collect(Collectors.joining(", ")),
            run.doubt() == null ? "" : "; " + run.doubt());
  }

  /** The answer, and each thing that a reader must know before trusting it. */
  public static List<String> conclusions(Tuning tuning) {
    List<String> lines = new ArrayList<>();
    TuneRun leader = tuning.leader();
    RunCost.Metric by = tuning.by();
    lines.add(
        tuning.searched()
            ? "There are %s combinations, which is too many. RepScope searched %d of them, so a better one may exist."
                .formatted(Names.figure(tuning.combinations()), tuning.runs().size())
            : "Every combination was tried: " + tuning.runs().size() + " in all.");
    if (!leader.meets()) {
      lines.add(
          "No run meets everything. The nearest is "
              + titleOf(leader)
              + ", where "
              + leader.misses().stream()
                  .limit(3)
                  .map(Miss::message)
                  .collect(Collectors.joining("; and "))
              + ".");
      return lines;
    }
    lines.add(
        "The best is %s: %s %s, against %s now."
            .formatted(
                titleOf(leader),
                by.show(leader.cost()),
                by.unit(),
                by.show(tuning.before().cost())));
    if (!tuning.before().meets()) {
      lines.add("As the scene is now, " + tuning.before().misses().get(0).message() + ".");
    }
    if (tuning.doubt() != null) {
      lines.add("It is not recommended: " + tuning.doubt() + ".");
    }
    if (tuning.scene().budget() == null) {
      lines.add("The scene has no budget, so only its expectations limit the search.");
    }
    if (!tuning.unguardedClasses().isEmpty()) {
      lines.add(
          "It updates "
              + String.join(", ", tuning.unguardedClasses())
              + " less often, and the budget sets no limit on that. Add placeError or updateAgeMs.");
    }
    if (!tuning.unguardedRanges().isEmpty()) {
      lines.add(
          "It shortens the cull distance of "
              + String.join(", ", tuning.unguardedRanges())
              + ", and the budget sets no limit on that. Add seenWithin.");
    }
    return lines;
  }

  private static String titleOf(TuneRun run) {
    return run.settings().isEmpty() ? "the scene as it is" : run.title();
  }

  private static ObjectNode run(TuneRun run) {
    ObjectNode out = JsonTrees.object();
    ObjectNode settings = out.putObject("settings");
    run.settings().forEach((name, value) -> settings.set(name, ObjectWriter.of(value)));
    ArrayNode misses = out.put("meets", run.meets()).putArray("misses");
    run.misses().forEach(miss -> misses.add(miss.message()));
    return CompareReport.figures(run.cost(), out).put("trouble", run.doubt());
  }
}
