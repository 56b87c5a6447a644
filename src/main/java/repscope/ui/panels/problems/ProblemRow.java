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
import repscope.ui.controls.ReportCell.Report;
import repscope.ui.controls.ReportCell.Tone;
import repscope.ui.controls.UiText;
import repscope.unreal.changes.UnrealSteps;
import repscope.util.EnumCodes;

/**
 * A lint finding, or a problem of the run with its repeats.
 *
 * @param key stays the same while a problem repeats
 * @param report its labels are the level, the code, and a line of the scene's file or ticks of the
 *     run
 */
record ProblemRow(
    Object key,
    Report report,
    @Nullable String actor,
    @Nullable String client,
    UnrealSteps unreal) {

  static ProblemRow of(LintFinding finding, SceneDocument document, UnrealSteps unreal) {
    boolean error = finding.level() == LintLevel.ERROR;
    String pointer = finding.pointer();
    String place = "line " + document.line(pointer);
    List<String> labels = List.of(error ? "error" : "warning", finding.code().code(), place);
    String remedy = finding.remedy() + (pointer.isEmpty() ? "" : "  (" + pointer + ")");
    Report report = new Report(error ? Tone.BAD : Tone.DOUBTFUL, labels, finding.message(), remedy);
    return new ProblemRow(finding, report, finding.actor(), null, unreal);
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
    List<String> labels = List.of("in run", EnumCodes.of(problem.code()), ticks);
    Report report = new Report(Tone.DOUBTFUL, labels, problem.message(), "");
    return new ProblemRow(problem, report, problem.actor(), problem.client(), UnrealSteps.NONE);
  }

  private static String ticks(List<Problem> repeats) {
    int first = repeats.get(0).tick();
    int last = repeats.get(repeats.size() - 1).tick();
    return (first == last ? "tick " + first : "ticks " + first + " to " + last)
        + (repeats.size() == 1 ? "" : "\n" + UiText.count(repeats.size(), "time"));
  }
}
