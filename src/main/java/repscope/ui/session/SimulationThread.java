package repscope.ui.session;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameSource;
import repscope.model.command.Command;
import repscope.sim.replay.Recording;
import repscope.sim.replay.RecordingData;

/**
 * The loop that owns the {@link ActiveRun}: it runs posted jobs, paces ticks and publishes frames.
 * Any failure pauses the run and is reported, and the loop continues.
 */
final class SimulationThread {
  private static final long FRAME_NANOS = 16_000_000;

  /** A run that lags by more than this stops catching up, and runs as fast as it can. */
  private static final long MAX_LAG_NANOS = 100_000_000;

  /** A long seek runs in slices, so that it shows its progress and its target can be changed. */
  private static final long SLICE_NANOS = 100_000_000;

  /** After a click, ticks are delayed by at most this long. The run then catches up. */
  private static final long MAX_TICK_DELAY_NANOS = 60_000_000;

  /** What the session shows of the run itself in each frame. */
  record Status(TimelinePosition position, int revision, List<Command> ran) {}

  final List<FrameQuery<?>> queries = new CopyOnWriteArrayList<>();
  final List<TickObserver> observers = new CopyOnWriteArrayList<>();
  final List<Consumer<ActiveRun>> watchers = new CopyOnWriteArrayList<>();
  volatile @Nullable TickRange loop;
  volatile boolean running;

  /** Whether the source may still grow, so that the run waits at its end and does not stop. */
  volatile boolean following;

  private final BlockingQueue<Runnable> jobs = new LinkedBlockingQueue<>();
  private final Executor window;
  private final Consumer<Status> status;
  private final Consumer<Throwable> failed;
  private final Runnable stopped;
  private final Thread thread = new Thread(this::loop, "simulation");
  private volatile boolean closed;

  /** For each caller that waits for this thread, the action that releases it if the thread ends. */
  private final Set<Runnable> waiters = ConcurrentHashMap.newKeySet();

  // Only the simulation thread uses these.
  final List<Command> queued = new ArrayList<>();
  private final List<Command> ran = new ArrayList<>();
  private final List<Runnable> afterFrame = new ArrayList<>();
  private final Set<Object> failingListeners = Collections.newSetFromMap(new IdentityHashMap<>());
  private @Nullable ActiveRun run;

  /** While true, no frame is published. */
  boolean holdsFrames;

  private double speed = 1;

  /** Whether the run has reached the end of a followed source. It then plays new frames at once. */
  private boolean caughtUp;

  /** Counts the changes that a new frame must show. */
  private long version;

  private long publishedVersion;
  private long lastTick = System.nanoTime();
  private long lastFrame = lastTick;
  private int framesInFlight;
  private boolean frameRequested;
  private long tickCost;
  private long ticksDelayedUntil = lastTick;

  SimulationThread(
      Executor window, Consumer<Status> status, Runnable stopped, Consumer<Throwable> failed) {
    this.stopped = stopped;
    this.window = window;
    this.status = status;
    this.failed = failed;
    thread.setDaemon(true);
    thread.start();
  }

  void post(Runnable job) {
    jobs.add(job);
  }

  void close() {
    closed = true;
    post(() -> {});
    releaseWaiters();
  }

  /** Waits for the answer. Throws {@link CancellationException} if the thread is closed first. */
  <T> T await(Function<ActiveRun, T> question) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    Runnable release = () -> answer.cancel(false);
    addWaiter(release);
    post(
        () -> {
          try {
            answer.complete(question.apply(run()));
          } catch (Throwable e) {
            fail(e);
            answer.completeExceptionally(e);
          } finally {
            waiters.remove(release);
          }
        });
    return answer.join();
  }

  /** Runs the action on the window's thread once the state is shown or this thread is closed. */
  void whenSettled(Runnable action) {
    Runnable release = () -> onWindow(action);
    Runnable settled =
        () -> {
          if (waiters.remove(release)) {
            action.run();
          }
        };
    addWaiter(release);
    post(
        () -> {
          if (run == null) {
            onWindow(settled);
          } else {
            afterFrame.add(settled);
          }
        });
  }

  /** Runs the action on the window's thread, and reports any failure. */
  void onWindow(Runnable action) {
    window.execute(() -> guarded(action));
  }

  private void addWaiter(Runnable release) {
    waiters.add(release);
    if (closed) {
      releaseWaiters();
    }
  }

  private void releaseWaiters() {
    for (Runnable release : List.copyOf(waiters)) {
      if (waiters.remove(release)) {
        release.run();
      }
    }
  }

  private void guarded(Runnable action) {
    try {
      action.run();
    } catch (Throwable e) {
      fail(e);
    }
  }

  private void fail(Throwable failure) {
    running = false;
    window.execute(stopped);
    window.execute(() -> failed.accept(failure));
  }

  // The rest runs on the simulation thread.

  ActiveRun run() {
    return requireNonNull(run, "no scene is loaded");
  }

  /** Requests a frame at once, with no query throttled, because the user is waiting. */
  void requestFrameNow() {
    version++;
    frameRequested = true;
  }

  void setRunning(boolean on) {
    running = on;
    caughtUp = false;
    if (on) {
      if (run != null && !following && !run.isSeeking() && !run.canAdvance()) {
        run.setTarget(run.source().start());
      }
      lastTick = System.nanoTime();
    } else {
      version++;
    }
  }

  void setSpeed(double factor) {
    speed = Math.max(0.01, Math.min(8, factor));
    lastTick = System.nanoTime();
  }

  void catchUp() {
    finishSeek();
    caughtUp = true;
  }

  /** Shows the frames that were added to the source of a {@link PlayedRun}. */
  void extend(FrameSource longer) {
    boolean waited = isWaiting();
    if (run instanceof PlayedRun played && played.extend(longer)) {
      caughtUp |= waited;
      version++;
    }
  }

  ActiveRun replace(RecordingData archive, boolean unsaved) {
    return replace(new SimulatedRun(archive, unsaved, queued));
  }

  ActiveRun replace(ActiveRun next) {
    run = next;
    loop = null;
    ran.addAll(queued);
    queued.clear();
    queries.forEach(FrameQuery::forget);
    jumped();
    return run();
  }

  void travel(ToIntFunction<Recording> change) {
    finishSeek();
    run().setTarget(run().change(change::applyAsInt));
    // One tick of the seek, so that no later job sees a state that the change has undone.
    run().seekTowardsTarget(() -> false);
    if (!isSeeking()) {
      jumped();
    }
  }

  private void jumped() {
    version++;
    caughtUp = false;
    lastTick = System.nanoTime();
    notifyEach(observers, observer -> observer.jumped(run().frame()));
  }

  /** Finishes any seek, for work that needs the run to be at the tick that the user chose. */
  private void finishSeek() {
    seek(() -> !closed);
  }

  private void tick() {
    finishSeek();
    if (!run().canAdvance()) {
      return;
    }
    List<Command> live = List.copyOf(queued);
    queued.clear();
    ran.addAll(live);
    version++;
    List<Command> all = run().advance(live);
    notifyEach(watchers, watcher -> watcher.accept(run()));
    notifyEach(observers, observer -> observer.ticked(run().frame(), all));
  }

  void step(int ticks) {
    for (int i = 0; i < ticks && !closed; i++) {
      tick();
    }
  }

  /**
   * A listener that fails does not keep the others from being called. If it keeps failing, only the
   * first failure is reported, so that the user can continue the run.
   */
  private <T> void notifyEach(List<T> listeners, Consumer<T> call) {
    for (T listener : listeners) {
      try {
        call.accept(listener);
        failingListeners.remove(listener);
      } catch (Throwable e) {
        if (failingListeners.add(listener)) {
          fail(e);
        }
      }
    }
  }

  private boolean isSeeking() {
    return run != null && run.isSeeking();
  }

  private void seek(BooleanSupplier goOn) {
    if (isSeeking()) {
      version++;
      if (run().seekTowardsTarget(goOn)) {
        jumped();
      }
    }
  }

  /** Runs the next tick, or returns to the start of the loop. A replay stops at its end. */
  private void play() {
    TickRange range = loop;
    if (range != null
        && (run().source().tickAfter(run().frame().tick()) > range.to() || !run().canAdvance())
        && run().frame().tick() > range.from()) {
      run().setTarget(range.from());
      return;
    }
    tick();
    if (range == null
        ? run().hasEnded() || (!run().canAdvance() && !following)
        : !run().canAdvance() && run().frame().tick() <= range.from()) {
      running = false;
      window.execute(stopped);
    }
  }

  private void loop() {
    try {
      while (!closed) {
        try {
          turn();
        } catch (Throwable e) {
          fail(e);
        }
      }
    } finally {
      close();
    }
  }

  private void turn() throws InterruptedException {
    for (Runnable job = jobs.poll(idleNanos(), TimeUnit.NANOSECONDS);
        job != null && !closed;
        job = jobs.poll()) {
      job.run();
    }
    long start = System.nanoTime();
    if (isSeeking()) {
      seek(() -> System.nanoTime() - start < SLICE_NANOS);
    } else if (untilTick() <= 0 && !(frameRequested && untilFrame() <= 0)) {
      lastTick = caughtUp ? start : Math.max(lastTick + tickNanos(), start - MAX_LAG_NANOS);
      play();
      tickCost = System.nanoTime() - start;
    }
    if (untilFrame() <= 0 && !closed) {
      publish();
    }
  }

  private long idleNanos() {
    return isSeeking() ? 0 : Math.max(0, Math.min(untilTick(), untilFrame()));
  }

  private long tickNanos() {
    return (long) (1e9 / (run().scene().tickRate() * speed));
  }

  private long untilTick() {
    if (!running || run == null || isWaiting()) {
      return Long.MAX_VALUE;
    }
    long now = System.nanoTime();
    return Math.max(
        caughtUp && loop == null ? 0 : lastTick + tickNanos() - now, ticksDelayedUntil - now);
  }

  /** Whether the run is at the end of a followed source, and waits for its next frame. */
  private boolean isWaiting() {
    return running && following && loop == null && run != null && !run.canAdvance();
  }

  private long untilFrame() {
    if (framesInFlight > (frameRequested ? 1 : 0) || run == null || holdsFrames) {
      return Long.MAX_VALUE;
    }
    if (frameRequested || (!afterFrame.isEmpty() && !isSeeking())) {
      return 0;
    }
    boolean behind =
        version != publishedVersion
            || queries.stream().anyMatch(frameQuery -> frameQuery.isBehind(version));
    return behind ? lastFrame + FRAME_NANOS - System.nanoTime() : Long.MAX_VALUE;
  }

  /** One frame is in flight at a time, or two after a click, so a slow window skips frames. */
  private void publish() {
    lastFrame = System.nanoTime();
    publishedVersion = version;
    List<Runnable> deliveries = new ArrayList<>();
    guarded(() -> readFrame(deliveries));
    if (!isSeeking()) {
      deliveries.addAll(afterFrame);
      afterFrame.clear();
    }
    if (frameRequested && lastFrame - ticksDelayedUntil > MAX_LAG_NANOS) {
      // A heavy run waits briefly, so that the window has the processor to lay out the answer.
      ticksDelayedUntil = System.nanoTime() + Math.min(MAX_TICK_DELAY_NANOS, 15 * tickCost);
    }
    frameRequested = false;
    framesInFlight++;
    window.execute(() -> deliver(deliveries));
  }

  private void readFrame(List<Runnable> deliveries) {
    Frame frame = run().frame();
    notifyEach(watchers, watcher -> watcher.accept(run()));
    Status now = new Status(run().position(), run().revision(), List.copyOf(ran));
    ran.clear();
    deliveries.add(() -> status.accept(now));
    // The ticks that a seek passes through are not shown in the panels.
    if (!isSeeking()) {
      boolean mayRest = running && !frameRequested && afterFrame.isEmpty();
      queries.forEach(query -> query.poll(frame, version, mayRest, deliveries, this::fail));
    }
  }

  private void deliver(List<Runnable> deliveries) {
    for (Runnable delivery : deliveries) {
      if (!closed) {
        guarded(delivery);
      }
    }
    post(() -> framesInFlight--);
  }
}
