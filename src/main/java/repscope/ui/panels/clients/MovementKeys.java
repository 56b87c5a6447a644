package repscope.ui.panels.clients;

import java.util.Set;
import javafx.scene.input.KeyCode;
import repscope.model.value.Vec;

/** Turns the WASD keys that are held into a velocity. */
final class MovementKeys {
  /** In units per second. It is fast, so that crossing a cell does not take long. */
  static final double SPEED = 2000;

  private static final Set<KeyCode> KEYS = Set.of(KeyCode.W, KeyCode.A, KeyCode.S, KeyCode.D);

  private final Set<KeyCode> held = java.util.EnumSet.noneOf(KeyCode.class);

  static boolean steers(KeyCode key) {
    return KEYS.contains(key);
  }

  /** Records a key's state, and returns whether it changed. An auto-repeat is not a change. */
  boolean set(KeyCode key, boolean down) {
    return down ? held.add(key) : held.remove(key);
  }

  boolean releaseAll() {
    boolean any = !held.isEmpty();
    held.clear();
    return any;
  }

  Vec velocity() {
    int x = axis(KeyCode.A, KeyCode.D);
    int y = axis(KeyCode.W, KeyCode.S);
    double speed = x != 0 && y != 0 ? Math.rint(SPEED / Math.sqrt(2)) : SPEED;
    return new Vec(x * speed, y * speed, 0);
  }

  private int axis(KeyCode less, KeyCode more) {
    return (held.contains(more) ? 1 : 0) - (held.contains(less) ? 1 : 0);
  }
}
