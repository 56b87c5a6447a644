package repscope.ui.panels.why;

import java.util.List;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import repscope.analysis.fixes.FixResults;
import repscope.analysis.fixes.FixSearch;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.WhyAnswer;
import repscope.frame.ReplayProgress;
import repscope.sim.Simulation;
import repscope.sim.replay.Playback;
import repscope.sim.replay.ReplaySource;
import repscope.ui.shell.BackgroundTask;

/** Replays the recent past for witnesses that were not there to see it. */
public final class TrackerBackfill {
  /** Actors times clients times ticks: about a second's work. */
  private static final int BUDGET = 2_000_000;

  private TrackerBackfill() {}

  /** Whether even the shortest replay is far over the budget. */
  static boolean isSlow(Simulation sim) {
    return (long) sim.world().livingCount() * sim.connections().size() > BUDGET / 10;
  }

  /**
   * Starts work at once or, in a large scene, after a pause: it takes a core, which someone
   * clicking from actor to actor needs for the window.
   */
  static void soon(SelectionTrackers trackers, Runnable work) {
    if (trackers.slowToReplay) {
      PauseTransition pause = new PauseTransition(Duration.seconds(1.5));
      pause.setOnFinished(event -> work.run());
      pause.play();
    } else {
      work.run();
    }
  }

  /** The tick to replay from: the start if the run is small or young. */
  public static int start(Simulation sim) {
    long pairs =
        (long) Math.max(1, sim.world().livingCount()) * Math.max(1, sim.connections().size());
    return sim.tick() - (int) Math.min(sim.tick(), Math.max(150, Math.min(20_000, BUDGET / pairs)));
  }

  /**
   * Shows the witnesses each tick from one through another, and returns the run as it then stands.
   */
  public static Simulation replay(
      ReplaySource source,
      int from,
      int to,
      List<RelevancyTracker> witnesses,
      BackgroundTask task) {
    Playback playback = source.before(from);
    ReplayProgress progress = tick -> task.progress(Math.max(0, tick - from) / (to - from + 1.0));
    for (int tick = from; tick <= to; tick++) {
      playback.runTo(tick, progress);
      witnesses.forEach(tracker -> tracker.observe(playback.simulation()));
    }
    return playback.simulation();
  }

  /** Tries fixes with the take's later commands running, until the task is cancelled. */
  public static FixResults fixes(
      Simulation sim, WhyAnswer answer, ReplaySource source, BackgroundTask task) {
    return FixSearch.find(
        sim,
        answer,
        tick -> {
          task.progress(-1);
          return source.history().at(tick);
        });
  }
}
