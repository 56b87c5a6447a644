package repscope.ui.panels.compare;

import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import repscope.analysis.compare.RunClock;
import repscope.ui.shell.BackgroundTask;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Workbench;

/**
 * Runs one plan at a time in the background. The live run would disturb the timing, so it is paused
 * meanwhile.
 */
final class CompareRunner {
  private final Workbench workbench;
  private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
  private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper();
  private final LatestTask comparing;
  private boolean resume;
  private boolean disturbed;

  CompareRunner(Workbench workbench) {
    this.workbench = workbench;
    comparing = workbench.tasks().latest();
    workbench
        .session()
        .runningProperty()
        .addListener(
            (p, was, now) -> {
              if (now && busy.get()) {
                // The user has restarted the live run.
                disturbed = true;
                resume = false;
              }
            });
  }

  /** True until the work has really stopped, which after a cancel may take a moment. */
  ReadOnlyBooleanProperty busyProperty() {
    return busy.getReadOnlyProperty();
  }

  /** From 0 to 1. */
  ReadOnlyDoubleProperty progressProperty() {
    return progress.getReadOnlyProperty();
  }

  /** Whether the live run ran during the latest plan. */
  boolean wasDisturbed() {
    return disturbed;
  }

  void start(ComparePlan plan, Consumer<CompareResult> done) {
    BooleanProperty running = workbench.session().runningProperty();
    resume = running.get();
    disturbed = false;
    running.set(false);
    busy.set(true);
    BackgroundTask task =
        comparing.run(
            "Comparing",
            own ->
                plan.run(
                    new RunClock() {
                      @Override
                      public long nanos() {
                        return System.nanoTime();
                      }

                      @Override
                      public void progress(double share) {
                        own.progress(share);
                      }
                    }),
            done);
    progress.bind(Bindings.max(0, task.worker().progressProperty()));
    task.whenStopped(
        () -> {
          busy.set(false);
          if (resume) {
            running.set(true);
          }
        });
  }

  void cancel() {
    comparing.cancel();
  }
}
