package repscope.ui.session;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameSource;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.replication.registry.GraphPresets;
import repscope.sim.replay.Recording;
import repscope.sim.replay.RecordingData;

/**
 * The run as the window sees it: a simulation, or the frames of any other {@link FrameSource}. Call
 * it on the window's thread unless a method says otherwise; its properties change and its callbacks
 * run there.
 */
public final class Session implements AutoCloseable {
  public static final List<Double> SPEEDS = List.of(0.01, 0.03, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

  /** Identifies the user's changes to a run, so that two moments can be compared. */
  public record Changes(int revision, List<Command> waiting) {
    public static final Changes NONE = new Changes(0, List.of());
  }

  private final SimulationThread thread;
  private final Selection selection = new Selection();
  private final BooleanProperty running = new SimpleBooleanProperty();
  private final BooleanProperty fixesOffered = new SimpleBooleanProperty(true);
  private final BooleanProperty following = new SimpleBooleanProperty();
  private final ReadOnlyBooleanWrapper simulated = new ReadOnlyBooleanWrapper(true);
  private final DoubleProperty speed = new SimpleDoubleProperty(1);
  private final ReadOnlyIntegerWrapper tick = new ReadOnlyIntegerWrapper();
  private final ReadOnlyIntegerWrapper revision = new ReadOnlyIntegerWrapper();
  private final ReadOnlyObjectWrapper<Scene> scene = new ReadOnlyObjectWrapper<>();
  private final ObservableList<Command> waiting = FXCollections.observableArrayList();
  private final ObservableList<Command> waitingView =
      FXCollections.unmodifiableObservableList(waiting);
  private final ReadOnlyObjectWrapper<TimelinePosition> position = new ReadOnlyObjectWrapper<>();
  private final ObjectProperty<@Nullable TickRange> looped = new SimpleObjectProperty<>();
  private final List<Consumer<Scene>> loadListeners = new ArrayList<>();

  /** Starts the thread. Any failure on it pauses the run and is passed to {@code failed}. */
  public Session(Executor window, Consumer<Throwable> failed) {

    thread = new SimulationThread(window, this::show, () -> running.set(false), failed);
    running.addListener((p, was, now) -> thread.post(() -> thread.setRunning(now)));
    speed.addListener((p, was, now) -> thread.post(() -> thread.setSpeed(now.doubleValue())));
    looped.addListener(
        (p, was, now) -> {
          thread.loop = now;
          thread.post(() -> {});
        });
    following.addListener((p, was, now) -> thread.post(() -> thread.following = now));
    selection.pickedProperty().addListener((p, was, now) -> thread.post(thread::requestFrameNow));
  }

  public Selection selection() {
    return selection;
  }

  public BooleanProperty runningProperty() {
    return running;
  }

  /** False while the run is a log or a trace, which takes no commands and has no takes. */
  public ReadOnlyBooleanProperty simulatedProperty() {
    return simulated.getReadOnlyProperty();
  }

  /** While true, a played source may grow: the run waits at its end for {@link #extend}. */
  public BooleanProperty followingProperty() {
    return following;
  }

  /** False while a lesson wants the learner to find the fix. */
  public BooleanProperty fixesOfferedProperty() {
    return fixesOffered;
  }

  /** From 0.01 to 8 times real time. */
  public DoubleProperty speedProperty() {
    return speed;
  }

  public ReadOnlyIntegerProperty tickProperty() {
    return tick.getReadOnlyProperty();
  }

  /** The current take and tick. Null only until the first scene has loaded. */
  public ReadOnlyObjectProperty<TimelinePosition> positionProperty() {
    return position.getReadOnlyProperty();
  }

  public TimelinePosition position() {
    return requireNonNull(position.get(), "no scene is loaded");
  }

  /** Calls the listener after each change of the position. */
  public void onPosition(Consumer<TimelinePosition> listener) {
    position.addListener((p, was, now) -> listener.accept(now));
  }

  public Changes changes() {
    return new Changes(revision.get(), List.copyOf(waiting));
  }

  /** The range of ticks that the run repeats, or null. */
  public ObjectProperty<@Nullable TickRange> loopProperty() {
    return looped;
  }

  /** Changes whenever a command or a take does; 0 for a new run. */
  public ReadOnlyIntegerProperty revisionProperty() {
    return revision.getReadOnlyProperty();
  }

  /** The scene of the current run; null only until the first has loaded. */
  public ReadOnlyObjectProperty<Scene> sceneProperty() {
    return scene.getReadOnlyProperty();
  }

  /**
   * Calls the listener after the waiting commands change. The call is deferred, so that a command
   * that has run stays visible until the frame that shows its effect.
   */
  public void onWaitingChanged(Runnable listener) {
    waiting.subscribe(() -> thread.onWindow(listener));
  }

  /** The commands that wait for the next tick. */
  public ObservableList<Command> waiting() {
    return waitingView;
  }

  /**
   * Calls the listener for the current run, if there is one, and for each new or restarted run
   * before any query delivers from it.
   */
  public void onLoad(Consumer<Scene> listener) {
    loadListeners.add(listener);
    if (scene.get() != null) {
      listener.accept(scene.get());
    }
  }

  /** Starts the scene from tick 0. If that fails, the current run stays. */
  public void load(Scene next, Runnable loaded, Consumer<Throwable> failed) {
    start(() -> thread.replace(RecordingData.of(next), false), loaded, failed);
  }

  /**
   * As {@link #load}, for an edit of the running scene. A run with several takes keeps them all.
   */
  public void loadEdited(Scene next, Runnable loaded, Consumer<Throwable> failed) {
    start(
        () -> {
          RecordingData old = thread.run().archive();
          return thread.replace(
              old.hasBranches() ? old.withScene(next) : RecordingData.of(next), old.hasBranches());
        },
        loaded,
        failed);
  }

  /**
   * Shows a source that is not simulated, paused at the tick. If that fails, the current run stays.
   */
  public void play(FrameSource source, int shown, Runnable loaded, Consumer<Throwable> failed) {
    running.set(false);
    start(
        () -> {
          ActiveRun run = thread.replace(new PlayedRun(source, shown));
          // The panels that need a simulation must be out of view before any query reads this run.
          thread.holdsFrames = true;
          return run;
        },
        loaded,
        failed);
  }

  /**
   * Runs through the rest of a followed source at once, and then shows each frame as it arrives.
   */
  public void catchUp() {
    looped.set(null);
    running.set(true);
    thread.post(thread::catchUp);
  }

  /** Gives the source that is played its newer frames. A source of another run is ignored. */
  public void extend(FrameSource longer) {
    thread.post(() -> thread.extend(longer));
  }

  private void start(Supplier<ActiveRun> replaced, Runnable loaded, Consumer<Throwable> failed) {
    thread.post(
        () -> {
          try {
            ActiveRun run = replaced.get();
            TimelinePosition first = run.position();
            thread.onWindow(() -> showLoaded(run.scene(), first, loaded));
            if (thread.holdsFrames) {
              thread.onWindow(this::releaseFrames);
            }
          } catch (Throwable e) {
            pause();
            thread.onWindow(() -> failed.accept(e));
          }
        });
  }

  private void releaseFrames() {
    checkShowing();
    thread.post(() -> thread.holdsFrames = false);
  }

  private void showLoaded(Scene next, TimelinePosition first, Runnable then) {
    looped.set(null);
    position.set(first);
    simulated.set(first.isSimulated());
    scene.set(next);
    revision.set(0);
    List.copyOf(loadListeners).forEach(listener -> listener.accept(next));
    then.run();
  }

  /** Gives the scene that has just loaded its recorded takes, and goes to the tick. */
  public void restore(RecordingData archive, int shown, boolean unsaved) {
    thread.post(() -> thread.replace(archive, unsaved).setTarget(shown));
  }

  /**
   * Pauses, and goes to a tick of the current take. A simulation runs on to a tick after its end.
   */
  public void seek(int target) {
    seek(run -> target);
  }

  /**
   * Pauses, and moves forward or back by this many ticks, within the take and at least to the next
   * frame.
   */
  public void seekBy(int ticks) {
    seek(
        run -> {
          FrameSource source = run.source();
          long wanted = (long) run.target() + ticks;
          return (int)
              Math.min(
                  source.end(),
                  ticks > 0 ? Math.max(wanted, source.tickAfter(run.target())) : wanted);
        });
  }

  private void seek(ToIntFunction<ActiveRun> target) {
    running.set(false);
    if (can(FrameSource.Capability.SEEK)) {
      withRun(run -> run.setTarget(target.applyAsInt(run)));
    }
  }

  private boolean can(FrameSource.Capability capability) {
    return position.get() == null || position().source().can(capability);
  }

  /** Stops a long seek at the tick that it has reached. */
  public void stopSeeking() {
    withRun(run -> run.setTarget(run.frame().tick()));
  }

  /** Changes the takes or their commands, and goes to the tick that the change returns. */
  public void travel(ToIntFunction<Recording> change) {
    if (simulated.get()) {
      thread.post(() -> thread.travel(change));
    }
  }

  /** Calls the watcher on the simulation thread, after each tick and before each frame. */
  public void watch(Consumer<ActiveRun> watcher) {
    thread.watchers.add(watcher);
  }

  /** Pauses. Safe on any thread. If a {@link TickObserver} calls it, no further tick runs. */
  public void pause() {
    thread.running = false;
    thread.onWindow(() -> running.set(false));
  }

  /** Pauses, and runs this many ticks. */
  public void step(int ticks) {
    running.set(false);
    thread.post(() -> thread.step(ticks));
  }

  /** Queues a command for the next tick. Of the moves that one drag makes, only the last waits. */
  public void submit(Command command) {
    if (!can(FrameSource.Capability.COMMANDS)) {
      return;
    }
    // Panels show a waiting graph, so a preset must already be the one of the scene's version.
    Command resolved =
        command instanceof Command.SetGraph set
            ? new Command.SetGraph(GraphPresets.resolve(set.graph(), scene.get()))
            : command;
    append(waiting, resolved);
    thread.post(() -> append(thread.queued, resolved));
  }

  /** Queues a move across the map, which keeps the actor's height. */
  public void move(String actor, double x, double y) {
    ask(
        run -> Optional.ofNullable(run.frame().world().living(actor)).map(Actor::z),
        height ->
            height.ifPresent(z -> submit(new Command.Move(actor, new Vec(x, y, z), null, null))));
  }

  public void withdraw(Command command) {
    removeLast(waiting, command);
    thread.post(() -> removeLast(thread.queued, command));
  }

  public void dropWaiting() {
    waiting.clear();
    thread.post(() -> thread.queued.clear());
  }

  /** Registers a query; see {@link FrameQuery}. {@code read} runs on the simulation thread. */
  public <T> FrameQuery<T> query(
      BooleanSupplier showing, Function<Frame, T> read, Consumer<T> show) {
    FrameQuery<T> frameQuery = new FrameQuery<>(showing, read, show, () -> thread.post(() -> {}));
    thread.queries.add(frameQuery);
    frameQuery.checkShowing();
    return frameQuery;
  }

  public void remove(FrameQuery<?> frameQuery) {
    thread.queries.remove(frameQuery);
  }

  /** Checks which queries' panels are showing. The window calls this in each pulse. */
  public void checkShowing() {
    thread.queries.forEach(FrameQuery::checkShowing);
  }

  public void observe(TickObserver observer) {
    thread.observers.add(observer);
  }

  /** As {@link #observe}, for an observer that needs a simulation. It sees no frame of a log. */
  public void observeSimulation(TickObserver observer) {
    observe(
        new TickObserver() {
          @Override
          public void ticked(Frame frame, List<Command> live) {
            if (thread.run() instanceof SimulatedRun) {
              observer.ticked(frame, live);
            }
          }

          @Override
          public void jumped(Frame frame) {
            if (thread.run() instanceof SimulatedRun) {
              observer.jumped(frame);
            }
          }
        });
  }

  /** Asks the run a question between ticks, and passes on the answer on the window's thread. */
  public <T> void ask(Function<ActiveRun, T> question, Consumer<T> then) {
    withRun(
        run -> {
          T answer = question.apply(run);
          thread.onWindow(() -> then.accept(answer));
        });
  }

  /** Runs the action on the simulation thread, between ticks. */
  public void withRun(Consumer<ActiveRun> action) {
    thread.post(() -> action.accept(thread.run()));
  }

  /**
   * Asks the run one question and waits for the answer. It throws if the question fails or the
   * session is closed. Only for background threads.
   */
  public <T> T await(Function<ActiveRun, T> question) {
    return thread.await(question);
  }

  /** Runs the action once all earlier requests are done and shown, or the session is closed. */
  public void whenSettled(Runnable action) {
    checkShowing();
    thread.whenSettled(action);
  }

  @Override
  public void close() {
    thread.close();
  }

  private void show(SimulationThread.Status status) {
    position.set(status.position());
    tick.set(status.position().tick());
    revision.set(status.revision());
    status.ran().forEach(waiting::remove);
  }

  private static void append(List<Command> commands, Command command) {
    String actor = draggedActor(command);
    if (actor != null) {
      commands.removeIf(old -> actor.equals(draggedActor(old)));
    }
    commands.add(command);
  }

  private static void removeLast(List<Command> commands, Command command) {
    if (commands.contains(command)) {
      commands.remove(commands.lastIndexOf(command));
    }
  }

  private static @Nullable String draggedActor(Command command) {
    return command instanceof Command.Move move && move.velocity() == null && move.patrol() == null
        ? move.actor()
        : null;
  }
}
