package repscope.ui.panels.problems;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.LiveRows;
import repscope.ui.controls.ReportCell;
import repscope.ui.controls.UiText;
import repscope.ui.shell.Panel;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** The Problems tab. */
public final class ProblemsPanel implements Panel {
  private final Parent root;

  @FXML private ListView<ProblemRow> list;
  @FXML private Label dropped;

  public static void install(Workbench workbench) {
    ProblemList problems = new ProblemList(workbench);
    workbench
        .addPanel("problems", "Problems", bench -> new ProblemsPanel(bench, problems))
        .titleProperty()
        .bind(problems.report.map(report -> title(report.rows().size())));
  }

  private ProblemsPanel(Workbench workbench, ProblemList problems) {
    root = Fxml.load("problems", this);
    list.setCellFactory(
        view ->
            new ReportCell<>(ProblemRow::report, "report-level", "report-code", "report-place"));
    LiveRows<ProblemRow> rows =
        new LiveRows<>(
            list,
            ProblemRow::key,
            row -> {
              if (row.actor() != null || row.client() != null) {
                workbench.selection().select(row.actor(), row.client());
              }
            });
    problems.report.subscribe(
        report -> {
          rows.show(report.rows());
          dropped.setText(
              "No longer kept: " + UiText.count(report.dropped(), "earlier problem") + ".");
          Controls.show(dropped, report.dropped() > 0);
        });
  }

  @Override
  public Node root() {
    return root;
  }

  private static String title(int count) {
    return count == 0 ? "Problems" : "Problems (" + Names.figure(count) + ")";
  }
}
