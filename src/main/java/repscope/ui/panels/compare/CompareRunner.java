package repscope.ui.panels.compare;

import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.RunClock;
import repscope.ui.shell.BackgroundTask;
import repscope.ui.shell.Workbench;

/**
 * Runs one plan at a time in the background. The live run would disturb the timing, so it is paused
 * meanwhile.
 */
final class CompareRunner {
  private final Workbench workbench;
  private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
  private @Nullable BackgroundTask task;
  private boolean resume;
  private boolean disturbed;

  CompareRunner(Workbench workbench) {
    this.workbench = workbench;
    workbench
        .session()
        .runningProperty()
        .addListener(
            (p, was, now) -> {
              if (now && busy.get()) {
                // The user has taken the live run back.
                disturbed = true;
                resume = false;
              }
            });
  }

  /** True until the work has really stopped, which after a cancel may take a moment. */
  ReadOnlyBooleanProperty busyProperty() {
    return busy.getReadOnlyProperty();
  }

  /** From 0 to 1, or negative when it is not known. */
  double fraction() {
    return task == null || task.isCancelled() ? -1 : task.fraction();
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
    task =
        workbench
            .tasks()
            .run(
                "Comparing",
                own -> {
                  try {
                    return plan.run(
                        new RunClock() {
                          @Override
                          public long nanos() {
                            return System.nanoTime();
                          }

                          @Override
                          public void progress(double share) {
                            own.progress(share);
                          }
                        });
                  } finally {
                    Platform.runLater(
                        () -> {
                          busy.set(false);
                          if (resume) {
                            running.set(true);
                          }
                        });
                  }
                },
                done);
  }

  void cancel() {
    if (task != null) {
      task.cancel();
    }
  }
}
