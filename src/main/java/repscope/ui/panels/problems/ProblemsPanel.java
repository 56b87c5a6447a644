package repscope.ui.panels.problems;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import repscope.ui.controls.Controls;
import repscope.ui.controls.LiveRows;
import repscope.ui.controls.ReportCell;
import repscope.ui.controls.UiText;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.session.Selection;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** The Problems tab. */
public final class ProblemsPanel extends FxmlPanel {

  private final Selection selection;

  @FXML private ListView<ProblemRow> list;
  @FXML private Label dropped;

  private final LiveRows<ProblemRow> rows = new LiveRows<>(list, ProblemRow::key, this::select);

  public static void install(Workbench workbench) {
    ProblemList problems = new ProblemList(workbench);
    workbench
        .addPanel("problems", "Problems", bench -> new ProblemsPanel(bench, problems))
        .titleProperty()
        .bind(problems.report.map(report -> title(report.rows().size())));
  }

  private ProblemsPanel(Workbench workbench, ProblemList problems) {
    super("problems");
    list.setCellFactory(
        view ->
            new ReportCell<>(ProblemRow::report, "report-level", "report-code", "report-place")
                .withUnreal(ProblemRow::unreal, false));
    selection = workbench.selection();
    problems.report.subscribe(this::show);
  }

  private void select(ProblemRow row) {
    if (row.actor() != null || row.client() != null) {
      selection.select(row.actor(), row.client());
    }
  }

  private void show(ProblemList.Report report) {
    rows.show(report.rows());
    dropped.setText("No longer kept: " + UiText.count(report.dropped(), "earlier problem") + ".");
    Controls.show(dropped, report.dropped() > 0);
  }

  private static String title(int count) {
    return count == 0 ? "Problems" : "Problems (" + Names.figure(count) + ")";
  }
}
