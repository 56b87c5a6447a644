package repscope.sim.replay;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import repscope.frame.CommandHistory;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;

/** A run with its past: a scene, its takes and the current state. It belongs to one thread. */
public final class Recording {
  private final Scene scene;
  private final SnapshotCache snapshots;
  private final TreeMap<Integer, Take> takes = new TreeMap<>();
  private final Map<Integer, UndoStack> edits = new HashMap<>();
  private int current;
  private int revision;
  private Simulation simulation;

  /** The commands that produced the simulation's state. */
  private CommandHistory played = CommandHistory.EMPTY;

  public Recording(Scene scene) {
    this(scene, SnapshotCache.defaultBudget());
  }

  /** {@code budget} is the bytes that snapshots may hold. */
  public Recording(Scene scene, long budget) {
    this(RecordingData.of(scene), budget);
  }

  /** Opens a saved recording at tick 0. */
  public Recording(RecordingData archive, long budget) {
    scene = archive.scene();
    simulation = new Simulation(scene);
    snapshots = new SnapshotCache(simulation, budget);
    archive.takes().forEach(this::put);
    current = archive.current();
    take().checksums().observe(simulation);
  }

  /** The state at the current tick. A seek may replace this object. */
  public Simulation simulation() {
    return simulation;
  }

  public int tick() {
    return simulation.tick();
  }

  /** The current take. */
  public Take take() {
    return take(current);
  }

  public Take take(int number) {
    return requireNonNull(takes.get(number), () -> "there is no take " + number);
  }

  public List<Take> takes() {
    return List.copyOf(takes.values());
  }

  /** Counts the changes to commands and takes. Playing and seeking do not count. */
  public int revision() {
    return revision;
  }

  public SnapshotCache snapshots() {
    return snapshots;
  }

  /** The current take, for other threads. */
  public ReplaySource source() {
    return source(current);
  }

  public ReplaySource source(int number) {
    return new ReplaySource(scene, take(number), snapshots);
  }

  public RecordingData archive() {
    return new RecordingData(scene, takes(), current, tick());
  }

  /** The same with commands that wait for the next tick, placed as {@link #advance} would. */
  public RecordingData archive(List<Command> waiting) {
    if (waiting.isEmpty()) {
      return archive();
    }
    Take take = isInThePast() ? take().branch(takes.lastKey() + 1, tick()) : take();
    for (Command command : waiting) {
      take = take.with(take.history().with(new ScriptStep(tick() + 1, command)));
    }
    Map<Integer, Take> all = new TreeMap<>(takes);
    all.put(take.number(), take);
    return new RecordingData(scene, List.copyOf(all.values()), take.number(), tick());
  }

  /**
   * Runs the next tick with its recorded commands and then these new ones, and returns them all.
   * New commands in the past start a new take, which keeps the later commands.
   */
  public List<Command> advance(List<Command> live) {
    seek(tick());
    if (!live.isEmpty() && isInThePast()) {
      checkpoint();
    }
    for (Command command : live) {
      ScriptStep step = new ScriptStep(tick() + 1, command);
      change(take().history().with(step), edits().after(take().history(), step));
    }
    return step();
  }

  public void seek(int tick) {
    seek(tick, () -> true);
  }

  /**
   * Goes to a tick of the current take, which may be past its end. If {@code goOn} turns false, it
   * stops at an earlier tick, and another call continues from there. Returns whether it arrived.
   */
  public boolean seek(int tick, BooleanSupplier goOn) {
    int target = Math.max(0, tick);
    CommandHistory history = take().history();
    boolean usable = history.upTo(tick()) == played && tick() <= target;
    if (!usable || tick() < target) {
      SnapshotCache.Snapshot start = snapshots.startFor(history, target);
      if (!usable || start.tick() > tick()) {
        simulation = start.state().copy();
        played = start.commands();
      }
    }
    // After a long seek, leave a snapshot nearby, so that stepping back is quick.
    int nearby =
        target - tick() > 5 * SnapshotCache.LEAD_IN ? target - 2 * SnapshotCache.LEAD_IN : -1;
    while (tick() < target) {
      step();
      if (tick() == nearby) {
        snapshots.keep(history, simulation);
      }
      if (!goOn.getAsBoolean()) {
        break;
      }
    }
    put(take().reaching(tick()));
    return tick() == target;
  }

  // Each of the following methods returns the tick that the caller must seek to next.

  /** Starts a take here, to be kept or discarded. */
  public int checkpoint() {
    Take trial = take().branch(takes.lastKey() + 1, tick());
    edits.put(trial.number(), new UndoStack(edits().undo(), null));
    put(trial);
    revision++;
    return show(trial.number());
  }

  /** Keeps the current take as the recording. The takes that it branched from stay listed. */
  public int keep() {
    for (Take at = takes.get(take().parent()); at != null; at = takes.get(at.parent())) {
      if (at.isOpen()) {
        put(at.with(Take.Status.REPLACED));
      }
    }
    takes.replaceAll(
        (number, take) ->
            take.status() == Take.Status.KEPT ? take.with(Take.Status.REPLACED) : take);
    put(take().with(Take.Status.KEPT));
    revision++;
    return tick();
  }

  /** Discards the take that is being tried, and returns to its checkpoint in its parent take. */
  public int discard() {
    Take trial = take();
    if (trial.status() != Take.Status.TRYING) {
      return tick();
    }
    put(trial.with(Take.Status.DISCARDED));
    Take parent = takes.get(trial.parent());
    current = parent != null && parent.isOpen() ? parent.number() : kept().number();
    revision++;
    return Math.min(trial.checkpoint(), take().end());
  }

  /** Switches to another take, at the same tick if that take is long enough. */
  public int show(int number) {
    current = take(number).number();
    return Math.min(tick(), take().end());
  }

  /** Drops the commands after the current tick. */
  public int dropLaterCommands() {
    CommandHistory history = take().history();
    if (take().isOpen() && history.lastTick() > tick()) {
      change(history.upTo(tick()), edits().after(history, null));
    }
    return tick();
  }

  public boolean canUndo() {
    return take().isOpen() && (edits().undo() != null || take().history().size() > 0);
  }

  public boolean canRedo() {
    return take().isOpen() && edits().redo() != null;
  }

  /** Removes the latest command from the history. The current tick does not change. */
  public int undo() {
    CommandHistory now = take().history();
    if (canUndo()) {
      change(edits().undone(now), edits().afterUndo(now));
    }
    return tick();
  }

  public int redo() {
    if (canRedo()) {
      change(requireNonNull(edits().redo()).history(), edits().afterRedo(take().history()));
    }
    return tick();
  }

  private boolean isInThePast() {
    return tick() < take().reached() || !take().isOpen();
  }

  private List<Command> step() {
    CommandHistory history = take().history();
    List<Command> commands = history.at(tick() + 1);
    simulation.step(commands);
    played = history.upTo(tick());
    put(take().reaching(tick()));
    take().checksums().observe(simulation);
    snapshots.offer(history, simulation);
    return commands;
  }

  private void change(CommandHistory history, UndoStack next) {
    put(take().with(history));
    edits.put(current, next);
    revision++;
  }

  private Take kept() {
    return takes.values().stream()
        .filter(take -> take.status() == Take.Status.KEPT)
        .findFirst()
        .orElseThrow();
  }

  private UndoStack edits() {
    return edits.getOrDefault(current, UndoStack.NONE);
  }

  private void put(Take take) {
    takes.put(take.number(), take);
  }
}
