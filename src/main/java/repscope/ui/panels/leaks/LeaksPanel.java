package repscope.ui.panels.leaks;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import repscope.analysis.audit.Leak;
import repscope.analysis.audit.LeakAudit;
import repscope.ui.controls.Controls;
import repscope.ui.controls.LiveRows;
import repscope.ui.controls.ReportCell;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.shell.TickAccumulator;
import repscope.ui.shell.Workbench;

/** The Leaks tab: what clients have learned about actors that are hidden from them. */
public final class LeaksPanel extends FxmlPanel {
  @FXML private ListView<Leak> list;
  @FXML private Label empty;
  @FXML private Label summary;

  /** The audit sees every tick from the start, before the panel is built. */
  public static void install(Workbench workbench) {
    TickAccumulator<LeakAudit> audit =
        new TickAccumulator<>(workbench, "Auditing the run", new AuditView.Accumulation());
    workbench.addPanel("leaks", "Leaks", bench -> new LeaksPanel(bench, audit));
  }

  private LeaksPanel(Workbench workbench, TickAccumulator<LeakAudit> accumulator) {
    super("leaks");

    list.setCellFactory(
        view -> new ReportCell<>(AuditView::report, "report-level", "report-ticks"));
    LiveRows<Leak> rows =
        new LiveRows<>(
            list, AuditView::key, leak -> workbench.selection().select(leak.via(), leak.client()));

    accumulator.refreshOnCatchUp(
        workbench.query(
            root,
            frame -> Optional.ofNullable(accumulator.value(frame)).map(AuditView::of),
            view -> {
              rows.show(view.map(AuditView::rows).orElse(List.of()));
              empty.setText(view.map(AuditView::emptyText).orElseGet(accumulator::statusText));
              summary.setText(view.map(AuditView::summary).orElse(""));
              Controls.show(summary, !list.getItems().isEmpty());
            }));
  }
}
