package repscope.ui.panels.problems;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import repscope.analysis.lint.Lint;
import repscope.frame.Frame;
import repscope.io.scene.SceneDocument;
import repscope.model.world.Problem;
import repscope.model.world.ProblemLog;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Workbench;
import repscope.unreal.changes.LintRemedies;

/**
 * The scene's lint findings and the run's problems. It is kept from the start, because the tab's
 * title shows their number.
 */
final class ProblemList {
  /** The rows, and how many older problems the run no longer keeps. */
  record Report(List<ProblemRow> rows, long dropped) {
    static final Report EMPTY = new Report(List.of(), 0);
  }

  final ObjectProperty<Report> report = new SimpleObjectProperty<>(Report.EMPTY);
  private final LatestTask checking;
  private List<ProblemRow> findings = List.of();
  private Report ofRun = Report.EMPTY;
  private @Nullable SceneDocument checked;

  // Only the simulation thread uses these.
  private @Nullable ProblemLog source;
  private long count;
  private Report lastRead = Report.EMPTY;

  ProblemList(Workbench workbench) {
    checking = workbench.tasks().latest();
    workbench.documents().currentProperty().addListener((p, was, open) -> check(open.document()));
    workbench.session().query(() -> true, this::read, next -> update(findings, next));
  }

  /** This runs for every frame, so it groups the problems only when there are new ones. */
  private Report read(Frame frame) {
    ProblemLog problems = frame.problems();
    if (problems != source || problems.count() != count) {
      source = problems;
      count = problems.count();
      List<Problem> kept = problems.latest();
      lastRead = new Report(ProblemRow.of(kept), count - kept.size());
    }
    return lastRead;
  }

  private void check(SceneDocument document) {
    if (document == checked) {
      return;
    }
    checked = document;
    update(List.of(), ofRun);
    checking.run("Checking the scene", task -> lint(document), found -> update(found, ofRun));
  }

  private static List<ProblemRow> lint(SceneDocument document) {
    LintRemedies unreal = new LintRemedies(document.scene());
    return Lint.check(document.scene()).stream()
        .map(found -> ProblemRow.of(found, document, unreal.of(found)))
        .toList();
  }

  private void update(List<ProblemRow> nextFindings, Report nextOfRun) {
    findings = nextFindings;
    ofRun = nextOfRun;
    List<ProblemRow> rows = Stream.concat(findings.stream(), ofRun.rows().stream()).toList();
    report.set(new Report(rows, ofRun.dropped()));
  }
}
