package repscope.ui.shell;

import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import repscope.frame.Frame;

/**
 * Puts off a background replay in a large scene. The replay uses a processor core, which the window
 * needs while the user clicks from actor to actor.
 */
public final class ReplayDelay {
  /** Actors times clients. */
  private static final int MOST_PAIRS_AT_ONCE = 200_000;

  private final PauseTransition pause = new PauseTransition(Duration.seconds(1.5));

  /** Whether even a short replay of this scene takes seconds. */
  public static boolean isSlow(Frame frame) {
    return (long) frame.world().livingCount() * frame.connections().size() > MOST_PAIRS_AT_ONCE;
  }

  /** Starts the work at once or, if it is slow, after a delay. It replaces any work that waits. */
  public void schedule(boolean slow, Runnable work) {
    pause.stop();
    if (slow) {
      pause.setOnFinished(event -> work.run());
      pause.playFromStart();
    } else {
      work.run();
    }
  }

  public boolean isWaiting() {
    return pause.getStatus() == Animation.Status.RUNNING;
  }
}
