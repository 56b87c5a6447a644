package repscope.ui.session;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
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
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.model.value.Vec;
import repscope.sim.Simulation;
import repscope.sim.replay.Recording;
import repscope.sim.replay.RecordingData;

/**
 * The running simulation as the window sees it. Call it on the window's thread unless a method says
 * otherwise; its properties change and its callbacks run there.
 */
public final class Session implements AutoCloseable {
  public static final List<Double> SPEEDS = List.of(0.01, 0.03, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

  private final Executor window;
  private final SimulationThread thread;
  private final Selection selection = new Selection();
  private final BooleanProperty running = new SimpleBooleanProperty();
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

  /** Starts the thread. {@code failed} hears of any fault on it, which also pauses the run. */
  public Session(Executor window, Consumer<Throwable> failed) {
    this.window = window;
    SimulationThread loop =
        new SimulationThread(
            window,
            this::show,
            () -> running.set(false),
            fault -> {
              running.set(false);
              failed.accept(fault);
            });
    thread = loop;
    running.addListener(
        (p, was, now) -> {
          if (now) {
            loop.post(
                () -> {
                  loop.restartClock();
                  loop.running = true;
                });
          } else {
            loop.post(
                () -> {
                  loop.running = false;
                  loop.touch();
                });
          }
        });
    speed.addListener(
        (p, was, now) ->
            loop.post(
                () -> {
                  loop.speed = Math.max(0.01, Math.min(8, now.doubleValue()));
                  loop.restartClock();
                }));
    looped.addListener((p, was, now) -> loop.loop = now);
    selection.pickedProperty().addListener((p, was, now) -> loop.post(loop::hurry));
  }

  public Selection selection() {
    return selection;
  }

  public BooleanProperty runningProperty() {
    return running;
  }

  /** From 0.01 to 8 times real time. */
  public DoubleProperty speedProperty() {
    return speed;
  }

  /** The tick on show. */
  public ReadOnlyIntegerProperty tickProperty() {
    return tick.getReadOnlyProperty();
  }

  /** The take on show and the place in it; null only until the first scene has loaded. */
  public ReadOnlyObjectProperty<TimelinePosition> positionProperty() {
    return position.getReadOnlyProperty();
  }

  public TimelinePosition position() {
    return requireNonNull(position.get(), "no scene is loaded");
  }

  /** The ticks that a running clock goes round, or null. {@code Reel.visit} shows each of them. */
  public ObjectProperty<@Nullable TickRange> loopProperty() {
    return looped;
  }

  /** Changes whenever a command or a take does; 0 for a fresh run. */
  public ReadOnlyIntegerProperty revisionProperty() {
    return revision.getReadOnlyProperty();
  }

  /** The scene of the run on show; null only until the first has loaded. */
  public ReadOnlyObjectProperty<Scene> sceneProperty() {
    return scene.getReadOnlyProperty();
  }

  /** The commands that wait for the next tick. */
  public ObservableList<Command> waiting() {
    return waitingView;
  }

  /** Tells of each fresh run, restarts too, before any probe delivers from it. */
  public void onLoad(Consumer<Scene> listener) {
    loadListeners.add(listener);
  }

  /** Starts the scene from tick 0. If that fails, the present run stays. */
  public void load(Scene next, Runnable loaded, Consumer<Throwable> failed) {
    thread.post(
        () -> {
          try {
            thread.replace(new ActiveRun(RecordingData.of(next), false, thread.queued()));
            TimelinePosition first = thread.run().position();
            window.execute(
                () -> {
                  looped.set(null);
                  position.set(first);
                  scene.set(next);
                  revision.set(0);
                  loadListeners.forEach(listener -> listener.accept(next));
                  loaded.run();
                });
          } catch (RuntimeException | OutOfMemoryError e) {
            window.execute(() -> failed.accept(e));
          }
        });
  }

  /** Gives the scene that has just loaded its recorded takes, and goes to the tick. */
  public void restore(RecordingData archive, int shown, boolean unsaved) {
    thread.post(
        () -> {
          thread.replace(new ActiveRun(archive, unsaved, thread.queued()));
          thread.run().aim(shown);
        });
  }

  /** Pauses, and goes to a tick of the take on show. Past its end, that runs ahead. */
  public void seek(int target) {
    running.set(false);
    thread.post(() -> thread.run().aim(target));
  }

  /** Pauses, and goes so many ticks on or back, within the take. */
  public void seekBy(int ticks) {
    running.set(false);
    thread.post(
        () ->
            thread.run().aim(Math.min(thread.run().source().end(), thread.run().target() + ticks)));
  }

  public void stepBack() {
    seekBy(-1);
  }

  /** Ends a long seek where it has got to. */
  public void stopSeeking() {
    thread.post(() -> thread.run().aim(thread.run().simulation().tick()));
  }

  /** Changes the takes or their commands, and goes to the tick that the change returns. */
  public void travel(ToIntFunction<Recording> change) {
    thread.post(
        () -> {
          thread.arrive();
          thread.run().aim(change.applyAsInt(thread.run().recording()));
          // One tick of the seek, so that no later job sees a state that the change has undone.
          thread.run().approach(() -> false);
          if (!thread.run().isSeeking()) {
            thread.jumped();
          }
        });
  }

  /** Shows the watcher the run on the simulation thread, after each tick and before each frame. */
  public void watch(Consumer<ActiveRun> watcher) {
    thread.watchers.add(watcher);
  }

  /** Pauses. Safe on any thread; called from a {@link TickObserver}, no further tick runs. */
  public void pause() {
    thread.running = false;
    window.execute(() -> running.set(false));
  }

  /** Pauses, and runs this many ticks. */
  public void step(int ticks) {
    running.set(false);
    thread.post(
        () -> {
          for (int i = 0; i < ticks; i++) {
            thread.tick();
          }
        });
  }

  /** Queues a command for the next tick. Of the moves that one drag makes, only the last waits. */
  public void submit(Command command) {
    append(waiting, command);
    thread.post(() -> append(thread.queued(), command));
  }

  /** Queues a move across the map, which keeps the actor's height. */
  public void move(String actor, double x, double y) {
    ask(
        run ->
            Optional.ofNullable(run.simulation().world().living(actor))
                .map(found -> new Command.Move(actor, new Vec(x, y, found.z()), null, null)),
        move -> move.ifPresent(this::submit));
  }

  /** Withdraws one waiting command. */
  public void withdraw(Command command) {
    removeLast(waiting, command);
    thread.post(() -> removeLast(thread.queued(), command));
  }

  /** Withdraws the commands that are waiting. */
  public void dropWaiting() {
    waiting.clear();
    thread.post(() -> thread.queued().clear());
  }

  /** Registers a probe; see {@link FrameQuery}. {@code read} runs on the simulation thread. */
  public <T> FrameQuery<T> query(
      BooleanSupplier showing, Function<Simulation, T> read, Consumer<T> show) {
    FrameQuery<T> frameQuery = new FrameQuery<>(showing, read, show, () -> thread.post(() -> {}));
    thread.probes.add(frameQuery);
    frameQuery.checkShowing();
    return frameQuery;
  }

  public void remove(FrameQuery<?> frameQuery) {
    thread.probes.remove(frameQuery);
  }

  /** Looks again at which probes' panels are showing. The window calls this at each pulse. */
  public void checkShowing() {
    thread.probes.forEach(FrameQuery::checkShowing);
  }

  public void observe(TickObserver observer) {
    thread.observers.add(observer);
  }

  public void remove(TickObserver observer) {
    thread.observers.remove(observer);
  }

  /**
   * Asks the run one question, between ticks. {@code then} gets the answer on the window's thread.
   */
  public <T> void ask(Function<ActiveRun, T> question, Consumer<T> then) {
    thread.post(
        () -> {
          T answer = question.apply(thread.run());
          window.execute(() -> then.accept(answer));
        });
  }

  /** Changes the run other than by a tick; observers and probes then start afresh. */
  public void alter(Consumer<ActiveRun> change) {
    thread.post(
        () -> {
          change.accept(thread.run());
          thread.jumped();
        });
  }

  /** Asks the run one question and waits for the answer. Only for background threads. */
  public <T> T await(Function<ActiveRun, T> question) {
    return CompletableFuture.supplyAsync(() -> question.apply(thread.run()), thread::post).join();
  }

  /** A private copy of the simulation as it is between two ticks. Only for background threads. */
  public Simulation awaitCopy() {
    return await(run -> run.simulation().copy());
  }

  /** Does the action once all that was asked so far is done and shown. */
  public void whenSettled(Runnable action) {
    checkShowing();
    thread.post(() -> thread.afterFrame(action));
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
    if (command instanceof Command.Move move && isDrag(move)) {
      commands.removeIf(
          old ->
              old instanceof Command.Move other
                  && isDrag(other)
                  && other.actor().equals(move.actor()));
    }
    commands.add(command);
  }

  private static void removeLast(List<Command> commands, Command command) {
    if (commands.contains(command)) {
      commands.remove(commands.lastIndexOf(command));
    }
  }

  private static boolean isDrag(Command.Move move) {
    return move.velocity() == null && move.patrol() == null;
  }
}
