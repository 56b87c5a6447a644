package repscope.ui.why;

import java.util.List;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import repscope.explain.why.Answer;
import repscope.explain.why.Fixes;
import repscope.explain.why.Outlook;
import repscope.explain.why.Witness;
import repscope.replay.Playback;
import repscope.replay.Progress;
import repscope.replay.Reel;
import repscope.sim.Simulation;
import repscope.ui.shell.Task;

/** Replays the recent past for witnesses that were not there to see it. */
public final class Lookback {
  /** Actors times clients times ticks: about a second's work. */
  private static final int BUDGET = 2_000_000;

  private Lookback() {}

  /** Whether even the shortest replay is far over the budget. */
  static boolean isSlow(Simulation sim) {
    return (long) sim.world().livingCount() * sim.connections().size() > BUDGET / 10;
  }

  /**
   * Starts work at once or, in a large scene, after a pause: it takes a core, which someone
   * clicking from actor to actor needs for the window.
   */
  static void soon(Following following, Runnable work) {
    if (following.slowToReplay) {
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
  public static Simulation replay(Reel reel, int from, int to, List<Witness> witnesses, Task task) {
    Playback playback = reel.before(from);
    Progress progress = tick -> task.progress(Math.max(0, tick - from) / (to - from + 1.0));
    for (int tick = from; tick <= to; tick++) {
      playback.runTo(tick, progress);
      witnesses.forEach(witness -> witness.observe(playback.simulation()));
    }
    return playback.simulation();
  }

  /** Tries fixes with the take's later commands running, until the task is cancelled. */
  public static Outlook fixes(Simulation sim, Answer answer, Reel reel, Task task) {
    return Fixes.find(
        sim,
        answer,
        tick -> {
          task.progress(-1);
          return reel.history().at(tick);
        });
  }
}
