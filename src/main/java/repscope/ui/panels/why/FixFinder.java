package repscope.ui.panels.why;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.analysis.fixes.FixResults;
import repscope.analysis.fixes.VerifiedFix;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.Frame;
import repscope.frame.FrameSource;
import repscope.frame.TrialRun;
import repscope.frame.decision.Cause;
import repscope.model.graph.GraphDef;
import repscope.ui.session.ActiveRun;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.ReplayDelay;
import repscope.ui.shell.Workbench;
import repscope.unreal.changes.UnrealChanges;
import repscope.unreal.changes.UnrealSteps;

/** Searches in the background for fixes for the current answer, and repeats during the run. */
final class FixFinder {
  /** While running, the minimum time between searches. The wait is longer after a slow search. */
  private static final long REST_NANOS = 2_000_000_000L;

  /** The fixes for an answer. */
  record Found(WhyAnswer answer, FixResults results, Map<VerifiedFix, UnrealSteps> unreal) {
    static Found of(Frame frame, WhyAnswer answer, FixResults results) {
      Map<VerifiedFix, UnrealSteps> unreal = new HashMap<>();
      results.fixes().forEach(fix -> unreal.put(fix, UnrealChanges.steps(frame, fix.commands())));
      return new Found(answer, results, unreal);
    }

    UnrealSteps inUnreal(VerifiedFix fix) {
      return requireNonNull(unreal.get(fix));
    }
  }

  /** If any of this changes, the fixes no longer apply. */
  private record Situation(WhyQuestion question, Cause cause, boolean unwanted, GraphDef graph) {
    static Situation of(WhyState.Full view) {
      return new Situation(
          view.answer().question(), view.answer().cause(), view.answer().unwanted(), view.graph());
    }
  }

  private record Job(WhyAnswer answer, Situation situation, TrialRun copy, FrameSource source) {}

  private final ReplayDelay delay = new ReplayDelay();
  private final Workbench workbench;
  private final WhyModel model;
  private final Consumer<@Nullable Found> show;
  private @Nullable Situation situation;
  private @Nullable SelectionTrackers trackers;
  private final LatestTask task;
  private int round;
  private int tick;
  private long restUntil;
  private boolean busy;

  /** {@code show} gets null while there are no fixes for the current answer. */
  FixFinder(Workbench workbench, WhyModel model, Consumer<@Nullable Found> show) {
    this.workbench = workbench;
    this.model = model;
    this.show = show;
    task = workbench.tasks().latest();
  }

  /** {@code hold} means that the pointer is over the fixes, so they are kept while they apply. */
  void follow(WhyState view, boolean hold) {
    if (!(view instanceof WhyState.Full full)) {
      drop();
      return;
    }
    if (!Situation.of(full).equals(situation)) {
      drop();
    } else if (full.trackers() == trackers
        && (full.answer().tick() == tick
            || (model.running && (hold || busy || System.nanoTime() - restUntil < 0)))) {
      return;
    }
    situation = Situation.of(full);
    trackers = full.trackers();
    // While running, a temporary cause ends before the panel could show a result for it.
    boolean wanted =
        (full.answer().cause() != Cause.DELIVERED || full.answer().unwanted())
            && !(model.running
                && full.answer().cause().passes()
                && !(full.answer().cause().isDelay()
                    && full.answer().question().topic() == WhyQuestion.Topic.ACTOR));
    tick = wanted ? full.answer().tick() : -1;
    if (wanted) {
      stop();
      busy = true;
      int asked = round;
      delay.schedule(
          full.trackers().slowToReplay,
          () -> {
            if (asked == round) {
              search();
            }
          });
    }
  }

  private void drop() {
    stop();
    situation = null;
    show.accept(null);
  }

  private void stop() {
    round++;
    busy = false;
    task.cancel();
  }

  private void search() {
    stop();
    int asked = round;
    long start = System.nanoTime();
    busy = true;
    Consumer<Optional<Job>> prepared =
        job -> {
          if (asked == round) {
            job.filter(made -> made.situation.equals(situation))
                .ifPresentOrElse(made -> run(made, start), this::drop);
          }
        };
    workbench.session().ask(this::prepare, prepared);
  }

  /** Runs on the simulation thread. */
  private Optional<Job> prepare(ActiveRun run) {
    if (run.source().can(FrameSource.Capability.TRIALS)
        && model.read(run.frame()) instanceof WhyState.Full now) {
      TrialRun copy = requireNonNull(run.frame().copyForTrial());
      return Optional.of(new Job(now.answer(), Situation.of(now), copy, run.source()));
    }
    return Optional.empty();
  }

  private void run(Job job, long start) {
    task.run(
        "Trying fixes",
        work ->
            Found.of(
                job.copy,
                job.answer,
                TrackerBackfill.fixes(job.copy, job.answer, job.source, work)),
        found -> {
          long now = System.nanoTime();
          restUntil = now + Math.max(REST_NANOS, 10 * (now - start));
          busy = false;
          show.accept(found);
        });
  }
}
