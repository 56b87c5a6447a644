package repscope.ui.panels.problems;

import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import org.jspecify.annotations.Nullable;
import repscope.analysis.lint.Lint;
import repscope.io.scene.SceneDocument;
import repscope.model.world.Problem;
import repscope.model.world.ProblemLog;
import repscope.sim.Simulation;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.LiveRows;
import repscope.ui.controls.ReportCell;
import repscope.ui.controls.UiText;
import repscope.ui.shell.BackgroundTask;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** Installs the Problems tab. */
public final class ProblemsFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("live");
    new Panel(workbench).install();
  }

  /** The run's rows, and how many older problems the run no longer keeps. */
  private record Reported(List<ProblemRow> rows, long dropped) {}

  /** Groups the problems only when there are new ones, since the tab's count is always on show. */
  private static final class Reader {
    private @Nullable ProblemLog source;
    private long count;
    private Reported last = new Reported(List.of(), 0);

    Reported read(Simulation simulation) {
      ProblemLog problems = simulation.problems();
      if (problems != source || problems.count() != count) {
        source = problems;
        count = problems.count();
        List<Problem> kept = problems.latest();
        last = new Reported(ProblemRow.of(kept), count - kept.size());
      }
      return last;
    }
  }

  private static final class Panel {
    private final Workbench workbench;
    private final Tab tab;
    private final LiveRows<ProblemRow> rows;
    private List<ProblemRow> findings = List.of();
    private Reported reported = new Reported(List.of(), 0);
    private @Nullable SceneDocument checked;
    private @Nullable BackgroundTask checking;

    @FXML private ListView<ProblemRow> list;
    @FXML private Label dropped;

    Panel(Workbench workbench) {
      this.workbench = workbench;
      Parent root = Fxml.load("problems", this);
      tab = workbench.layout().addTab("problems", "Problems", 60, root);
      rows =
          new LiveRows<>(
              list,
              ProblemRow::key,
              row -> {
                if (row.actor() != null || row.client() != null) {
                  workbench.selection().select(row.actor(), row.client());
                }
              });
    }

    void install() {
      list.setCellFactory(
          view ->
              new ReportCell<>(ProblemRow::report, "report-level", "report-code", "report-place"));
      workbench.documents().currentProperty().addListener((p, was, open) -> check(open.document()));
      workbench
          .session()
          .query(
              () -> true,
              new Reader()::read,
              next -> {
                reported = next;
                show();
              });
      show();
    }

    private void check(SceneDocument document) {
      if (document == checked) {
        return;
      }
      checked = document;
      if (checking != null) {
        checking.cancel();
      }
      findings = List.of();
      show();
      checking =
          workbench
              .tasks()
              .run(
                  "Checking the scene",
                  task ->
                      Lint.check(document.scene()).stream()
                          .map(finding -> ProblemRow.of(finding, document))
                          .toList(),
                  found -> {
                    findings = found;
                    show();
                  });
    }

    private void show() {
      List<ProblemRow> all = Stream.concat(findings.stream(), reported.rows().stream()).toList();
      rows.show(all);
      tab.setText(all.isEmpty() ? "Problems" : "Problems (" + Names.figure(all.size()) + ")");
      dropped.setText(
          "No longer kept: " + UiText.count(reported.dropped(), "earlier problem") + ".");
      Controls.show(dropped, reported.dropped() > 0);
    }
  }
}
