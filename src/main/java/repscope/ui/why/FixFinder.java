package repscope.ui.why;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.explain.why.Answer;
import repscope.explain.why.Cause;
import repscope.explain.why.Outlook;
import repscope.explain.why.Question;
import repscope.graph.GraphDef;
import repscope.replay.Reel;
import repscope.sim.Simulation;
import repscope.ui.shell.Task;
import repscope.ui.shell.Workbench;

/** Tries fixes for the answer on show, off the simulation thread, and again as the run moves on. */
final class FixFinder {
  /** While running, the wait before trying again; longer if a search is slow. */
  private static final long REST_NANOS = 2_000_000_000L;

  /** The fixes for an answer. */
  record Found(Answer answer, Outlook outlook) {}

  /** What makes fixes worthless when it changes. */
  private record Situation(Question question, Cause cause, GraphDef graph) {
    static Situation of(WhyView.Full view) {
      return new Situation(view.answer().question(), view.answer().cause(), view.graph());
    }
  }

  private record Job(WhyView.Full view, Simulation copy, Reel reel) {}

  private final Workbench workbench;
  private final WhyModel model;
  private final Consumer<@Nullable Found> show;
  private @Nullable Situation situation;
  private @Nullable Following following;
  private @Nullable Task task;
  private int round;
  private int tick;
  private long restUntil;
  private boolean busy;

  /** {@code show} gets null while there are no fixes for the answer on show. */
  FixFinder(Workbench workbench, WhyModel model, Consumer<@Nullable Found> show) {
    this.workbench = workbench;
    this.model = model;
    this.show = show;
  }

  /** With {@code hold}, fixes on show are kept while they apply, as the pointer is over them. */
  void follow(WhyView view, boolean hold) {
    if (!(view instanceof WhyView.Full full)) {
      drop();
      return;
    }
    if (!Situation.of(full).equals(situation)) {
      drop();
    } else if (full.following() == following
        && (full.answer().tick() == tick
            || (model.running && (hold || busy || System.nanoTime() - restUntil < 0)))) {
      return;
    }
    situation = Situation.of(full);
    following = full.following();
    // What passes by itself is over before a running panel could show its outlook.
    boolean wanted =
        full.answer().cause() != Cause.DELIVERED
            && !(model.running && full.answer().cause().passes());
    tick = wanted ? full.answer().tick() : -1;
    if (wanted) {
      stop();
      busy = true;
      int asked = round;
      Lookback.soon(
          full.following(),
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
    if (task != null) {
      task.cancel();
    }
  }

  private void search() {
    stop();
    int asked = round;
    long start = System.nanoTime();
    busy = true;
    workbench
        .session()
        .ask(
            run ->
                model.read(run.simulation()) instanceof WhyView.Full now
                    ? Optional.of(new Job(now, run.simulation().copy(), run.reel()))
                    : Optional.<Job>empty(),
            job -> {
              if (asked != round) {
                return;
              }
              if (job.isEmpty() || !Situation.of(job.get().view).equals(situation)) {
                drop();
                return;
              }
              Answer answer = job.get().view.answer();
              task =
                  workbench
                      .tasks()
                      .run(
                          "Trying fixes",
                          work -> Lookback.fixes(job.get().copy, answer, job.get().reel, work),
                          outlook -> {
                            long now = System.nanoTime();
                            restUntil = now + Math.max(REST_NANOS, 10 * (now - start));
                            busy = false;
                            show.accept(new Found(answer, outlook));
                          });
            });
  }
}
