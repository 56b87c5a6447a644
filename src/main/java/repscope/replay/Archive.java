package repscope.replay;

import java.util.List;
import repscope.sim.Scene;

/**
 * All of a recording that is saved.
 *
 * @param takes in the order of their numbers
 * @param current the number of the take on show
 * @param tick the tick on show
 */
public record Archive(Scene scene, List<Take> takes, int current, int tick) {
  public Take take() {
    return takes.stream().filter(take -> take.number() == current).findFirst().orElseThrow();
  }

  /** The take on show as a plain scene, whose script holds the commands too. */
  public Scene asScene() {
    return take().history().addedTo(scene);
  }
}
