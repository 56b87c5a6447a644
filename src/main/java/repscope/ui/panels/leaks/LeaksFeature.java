package repscope.ui.panels.leaks;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import repscope.analysis.audit.Leak;
import repscope.analysis.audit.LeakAudit;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.LiveRows;
import repscope.ui.controls.ReportCell;
import repscope.ui.shell.Feature;
import repscope.ui.shell.TickAccumulator;
import repscope.ui.shell.Workbench;

/** Installs the Leaks tab. */
public final class LeaksFeature implements Feature {
  @FXML private ListView<Leak> list;
  @FXML private Label empty;
  @FXML private Label summary;

  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("live");
    Parent root = Fxml.load("leaks", this);
    workbench.layout().addTab("leaks", "Leaks", 62, root);
    list.setCellFactory(
        view -> new ReportCell<>(AuditView::report, "report-level", "report-ticks"));
    LiveRows<Leak> rows =
        new LiveRows<>(
            list, AuditView::key, leak -> workbench.selection().select(leak.via(), leak.client()));
    TickAccumulator<LeakAudit> accumulator =
        new TickAccumulator<>(workbench, "Auditing the run", new AuditView.Keeper());
    accumulator.feed(
        workbench.query(
            root,
            simulation -> Optional.ofNullable(accumulator.tally(simulation)).map(AuditView::of),
            view -> {
              rows.show(view.map(AuditView::rows).orElse(List.of()));
              empty.setText(view.map(AuditView::whenEmpty).orElseGet(accumulator::excuse));
              summary.setText(view.map(AuditView::summary).orElse(""));
              Controls.show(summary, !list.getItems().isEmpty());
            }));
  }
}
