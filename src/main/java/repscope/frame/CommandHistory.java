package repscope.frame;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;

/**
 * An immutable list of commands, sorted by tick. A longer history shares the shorter one that it
 * was built from. So two runs are in the same state at a tick if {@link #upTo} returns the same
 * object for both.
 */
public final class CommandHistory {
  public static final CommandHistory EMPTY = new CommandHistory();

  /** What {@link #firstDifference} gives for two histories with the same commands. */
  public static final int NEVER = Integer.MAX_VALUE;

  private final @Nullable ScriptStep last;
  private final CommandHistory previous;

  /** An earlier history, at skew-binary distances, so that a search takes logarithmic time. */
  private final CommandHistory jump;

  private final int size;

  private CommandHistory() {
    last = null;
    previous = this;
    jump = this;
    size = 0;
  }

  private CommandHistory(CommandHistory previous, ScriptStep last) {
    this.last = last;
    this.previous = previous;
    size = previous.size + 1;
    CommandHistory far = previous.jump;
    jump = previous.size - far.size == far.size - far.jump.size ? far.jump : previous;
  }

  public int size() {
    return size;
  }

  /** The tick of the last command, or 0. */
  public int lastTick() {
    return last == null ? 0 : last.tick();
  }

  /** Adds a command after those of its own and earlier ticks. */
  public CommandHistory with(ScriptStep step) {
    if (step.tick() < 1) {
      throw new IllegalArgumentException("a command's tick is 1 or more, not " + step.tick());
    }
    CommandHistory base = upTo(step.tick());
    CommandHistory result = new CommandHistory(base, step);
    for (ScriptStep later : since(base)) {
      result = new CommandHistory(result, later);
    }
    return result;
  }

  /** The commands of this tick and earlier ones. */
  public CommandHistory upTo(int tick) {
    CommandHistory at = this;
    while (at.size > 0 && at.lastTick() > tick) {
      at = at.jump.lastTick() > tick ? at.jump : at.previous;
    }
    return at;
  }

  /** The first {@code count} commands. */
  public CommandHistory first(int count) {
    CommandHistory at = this;
    while (at.size > Math.max(0, count)) {
      at = at.jump.size > count ? at.jump : at.previous;
    }
    return at;
  }

  /** The commands of one tick, in the order in which they were given. */
  public List<Command> at(int tick) {
    CommandHistory through = upTo(tick);
    return through.lastTick() < tick
        ? List.of()
        : through.since(through.upTo(tick - 1)).stream().map(ScriptStep::command).toList();
  }

  /** The first command after the tick, or null. */
  public @Nullable ScriptStep after(int tick) {
    int count = upTo(tick).size;
    return count == size ? null : first(count + 1).last;
  }

  public List<ScriptStep> steps() {
    return since(EMPTY);
  }

  /** The commands that come after the given prefix of this history. */
  public List<ScriptStep> since(CommandHistory beginning) {
    ArrayDeque<ScriptStep> steps = new ArrayDeque<>();
    for (CommandHistory at = this; at.size > beginning.size; at = at.previous) {
      steps.addFirst(requireNonNull(at.last));
    }
    return List.copyOf(steps);
  }

  /** The scene with these commands in its script, each after the script's own steps of its tick. */
  public Scene addedTo(Scene scene) {
    List<ScriptStep> script =
        Stream.concat(scene.script().stream(), steps().stream())
            .sorted(Comparator.comparingInt(ScriptStep::tick))
            .toList();
    return size == 0 ? scene : scene.withScript(script, scene.expect());
  }

  /** The longest common prefix. */
  public CommandHistory shared(CommandHistory other) {
    CommandHistory mine = first(other.size);
    CommandHistory theirs = other.first(size);
    while (mine != theirs) {
      boolean far = mine.jump != theirs.jump;
      mine = far ? mine.jump : mine.previous;
      theirs = far ? theirs.jump : theirs.previous;
    }
    return mine;
  }

  /** The first tick in which runs of the two histories can differ. */
  public int firstDifference(CommandHistory other) {
    int count = shared(other).size;
    return Math.min(tickOf(count), other.tickOf(count));
  }

  private int tickOf(int index) {
    return index < size ? first(index + 1).lastTick() : NEVER;
  }
}
