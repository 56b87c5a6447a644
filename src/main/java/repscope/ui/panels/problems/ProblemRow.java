package repscope.ui.panels.problems;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    Level level = finding.level() == LintLevel.ERROR ? Level.ERROR : Level.WARNING;
    String pointer = finding.pointer();
    String place = "line " + document.line(pointer);
    String remedy = finding.remedy() + (pointer.isEmpty() ? "" : "  (" + pointer + ")");
    return new ProblemRow(
        finding,
        level,
        finding.code().code(),
        place,
        finding.message(),
        remedy,
        finding.actor(),
        null);
  }

  /** One row for each problem that differs in more than its tick, in order of first occurrence. */
  static List<ProblemRow> of(List<Problem> problems) {
    Map<Problem, List<Problem>> repeats = new LinkedHashMap<>();
    for (Problem each : problems) {
      Problem key =
          new Problem(0, each.code(), each.message(), each.actor(), each.client(), each.topic());
      repeats.computeIfAbsent(key, unused -> new ArrayList<>()).add(each);
    }
    return repeats.entrySet().stream()
        .map(group -> of(group.getKey(), ticks(group.getValue())))
        .toList();
  }

  private static ProblemRow of(Problem problem, String ticks) {
    String code = EnumCodes.of(problem.code());
    return new ProblemRow(
        problem,
        Level.IN_RUN,
        code,
        ticks,
        problem.message(),
        "",
        problem.actor(),
        problem.client());
  }

  private static String ticks(List<Problem> repeats) {
    int first = repeats.get(0).tick();
    int last = repeats.get(repeats.size() - 1).tick();
    return (first == last ? "tick " + first : "ticks " + first + " to " + last)
        + (repeats.size() == 1 ? "" : "\n" + UiText.count(repeats.size(), "time"));
  }

  ReportCell.Report report() {
    ReportCell.Tone tone = level == Level.ERROR ? ReportCell.Tone.BAD : ReportCell.Tone.DOUBTFUL;
    return new ReportCell.Report(tone, List.of(UiText.of(level), code, place), message, remedy);
  }
}
