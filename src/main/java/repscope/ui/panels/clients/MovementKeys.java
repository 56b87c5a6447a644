package repscope.ui.panels.clients;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import repscope.model.value.Vec;

/** Turns the WASD keys that are held into a velocity. */
final class MovementKeys {
  /** In units per second. It is fast, so that crossing a cell does not take long. */
  static final double SPEED = 2000;

  private static final Set<KeyCode> KEYS = Set.of(KeyCode.W, KeyCode.A, KeyCode.S, KeyCode.D);

  private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
  private final Consumer<Vec> changed;

  MovementKeys(Consumer<Vec> changed) {
    this.changed = changed;
  }

  static boolean steers(KeyCode key) {
    return KEYS.contains(key);
  }

  /** Records a key's state. An auto-repeat is not a change. */
  void set(KeyCode key, boolean down) {
    if (down ? held.add(key) : held.remove(key)) {
      changed.accept(velocity());
    }
  }

  void releaseAll() {
    if (held.removeAll(KEYS)) {
      changed.accept(velocity());
    }
  }

  private Vec velocity() {
    int x = axis(KeyCode.A, KeyCode.D);
    int y = axis(KeyCode.W, KeyCode.S);
    double speed = x != 0 && y != 0 ? Math.rint(SPEED / Math.sqrt(2)) : SPEED;
    return new Vec(x * speed, y * speed, 0);
  }

  private int axis(KeyCode less, KeyCode more) {
    return (held.contains(more) ? 1 : 0) - (held.contains(less) ? 1 : 0);
  }
}
