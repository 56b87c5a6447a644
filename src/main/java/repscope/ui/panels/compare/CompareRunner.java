package repscope.ui.panels.compare;

import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import repscope.ui.shell.BackgroundTask;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Workbench;

/**
 * Runs one plan at a time in the background. The live run would disturb the timing, so it is paused
 * meanwhile.
 */
final class CompareRunner {
  /** True until the work has really stopped, which after a cancel may take a moment. */
  final BooleanProperty busy = new SimpleBooleanProperty();

  /** From 0 to 1. */
  final DoubleProperty progress = new SimpleDoubleProperty();

  private final BooleanProperty running;
  private final LatestTask comparing;
  private boolean resume;
  private boolean disturbed;

  CompareRunner(Workbench workbench) {
    running = workbench.session().runningProperty();
    comparing = workbench.tasks().latest();
    running.addListener(
        (p, was, now) -> {
          if (now && busy.get()) {
            // The user has restarted the live run.
            disturbed = true;
            resume = false;
          }
        });
  }

  /** Whether the live run ran during the latest plan. */
  boolean wasDisturbed() {
    return disturbed;
  }

  void start(ComparePlan plan, Consumer<CompareResult> done) {
    resume = running.get();
    disturbed = false;
    running.set(false);
    busy.set(true);
    BackgroundTask task = comparing.run("Comparing", own -> plan.run(own.clock()), done);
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
