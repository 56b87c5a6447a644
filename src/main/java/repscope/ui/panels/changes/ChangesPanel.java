package repscope.ui.panels.changes;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.beans.InvalidationListener;
import javafx.fxml.FXML;
import javafx.scene.control.ListView;
import javafx.scene.layout.Pane;
import repscope.model.scene.Scene;
import repscope.ui.controls.ReportCell;
import repscope.ui.controls.UnrealLines;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.FrameQuery;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Workbench;
import repscope.unreal.changes.UnrealChange;
import repscope.unreal.changes.UnrealChanges;
import repscope.unreal.changes.UnrealSteps;

/** All that has changed since the scene was opened, and how to make each change in Unreal. */
public final class ChangesPanel extends FxmlPanel {
  @FXML private ListView<UnrealChange> list;

  private final Workbench workbench;
  private final UnrealLines all = new UnrealLines("All changes");
  private final LatestTask comparing;

  /** Rises with each edit and each command. */
  private final AtomicInteger revision = new AtomicInteger();

  public ChangesPanel(Workbench workbench) {
    super("changes");
    this.workbench = workbench;
    comparing = workbench.tasks().latest();
    ((Pane) root).getChildren().add(0, all);
    all.setId("all-changes");
    list.setCellFactory(
        view -> new ReportCell<>(ChangesPanel::report).withUnreal(UnrealChange::steps, true));
    // A query runs only while the panel is showing.
    FrameQuery<Integer> query = workbench.query(root, frame -> revision.get(), seen -> compare());
    InvalidationListener changed =
        source -> {
          revision.incrementAndGet();
          query.refresh();
        };
    workbench.session().revisionProperty().addListener((p, was, now) -> changed.invalidated(p));
    workbench.documents().currentProperty().addListener((p, was, now) -> changed.invalidated(p));
    workbench.session().waiting().addListener(changed);
  }

  private void compare() {
    Scene opened = workbench.documents().opened();
    workbench
        .session()
        .ask(
            ActiveRun::asScene,
            now ->
                comparing.run(
                    "Listing the changes", task -> UnrealChanges.between(opened, now), this::show));
  }

  private void show(List<UnrealChange> changes) {
    UnrealSteps steps = UnrealSteps.of(changes);
    all.show(steps.hasLines() ? steps : UnrealSteps.NONE);
    if (!changes.equals(list.getItems())) {
      list.getItems().setAll(changes);
    }
  }

  private static ReportCell.Report report(UnrealChange change) {
    return new ReportCell.Report(ReportCell.Tone.PLAIN, List.of(), change.description(), "");
  }
}
