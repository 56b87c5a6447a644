package repscope.ui.panels.problems;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.frame.advice.LintFinding;
import repscope.frame.advice.LintLevel;
import repscope.io.scene.SceneDocument;
import repscope.model.world.Problem;
import repscope.ui.controls.ReportCell;
import repscope.ui.controls.UiText;
import repscope.util.EnumCodes;

/**
 * A lint finding, or a problem of the run with its repeats.
 *
 * @param key stays the same while a problem repeats
 * @param place a line of the scene's file, or ticks of the run
 */
record ProblemRow(
    Object key,
    Level level,
    String code,
    String place,
    String message,
    String remedy,
    @Nullable String actor,
    @Nullable String client) {
  /** Lint's two levels, and what happened in the run. */
  enum Level {
    ERROR,
    WARNING,
    IN_RUN
  }

  static ProblemRow of(LintFinding finding, SceneDocument document) {
    return new ProblemRow(
        finding,
        finding.level() == LintLevel.ERROR ? Level.ERROR : Level.WARNING,
        finding.code().code(),
        "line " + document.line(finding.pointer()),
        finding.message(),
        finding.pointer().isEmpty()
            ? finding.remedy()
            : finding.remedy() + "  (" + finding.pointer() + ")",
        finding.actor(),
        null);
  }

  /** One row for each problem that differs in more than its tick, in order of first occurrence. */
  static List<ProblemRow> of(List<Problem> problems) {
    Map<Problem, List<Problem>> repeats =
        problems.stream()
            .collect(
                Collectors.groupingBy(
                    p -> new Problem(0, p.code(), p.message(), p.actor(), p.client(), p.topic()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return repeats.entrySet().stream()
        .map(
            group -> {
              Problem problem = group.getKey();
              return new ProblemRow(
                  problem,
                  Level.IN_RUN,
                  EnumCodes.of(problem.code()),
                  ticks(group.getValue()),
                  problem.message(),
                  "",
                  problem.actor(),
                  problem.client());
            })
        .toList();
  }

  private static String ticks(List<Problem> repeats) {
    int first = repeats.get(0).tick();
    int last = repeats.get(repeats.size() - 1).tick();
    return (first == last ? "tick " + first : "ticks " + first + " to " + last)
        + (repeats.size() == 1 ? "" : "\n" + UiText.count(repeats.size(), "time"));
  }

  ReportCell.Report report() {
    return new ReportCell.Report(
        level == Level.ERROR ? ReportCell.Tone.BAD : ReportCell.Tone.DOUBTFUL,
        List.of(UiText.of(level), code, place),
        message,
        remedy);
  }
}
