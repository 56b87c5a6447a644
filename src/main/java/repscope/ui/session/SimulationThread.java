package repscope.ui.session;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.sim.Simulation;

/**
 * The loop that owns the {@link ActiveRun}: it does posted jobs, paces ticks and publishes frames.
 */
final class SimulationThread {
  private static final long FRAME_NANOS = 16_000_000;

  /** A run that falls further behind than this gives up catching up, and just runs flat out. */
  private static final long MAX_LAG_NANOS = 100_000_000;

  /** A long seek goes in slices, so that it shows how far it is and can be redirected. */
  private static final long SLICE_NANOS = 100_000_000;

  /** After a click, ticks wait at most this long, which the run then makes up. */
  private static final long MAX_COURTESY_NANOS = 60_000_000;

  /** What the session shows of the run itself in each frame. */
  record Status(TimelinePosition position, int revision, List<Command> ran) {}

  final List<FrameQuery<?>> probes = new CopyOnWriteArrayList<>();
  final List<TickObserver> observers = new CopyOnWriteArrayList<>();
  final List<Consumer<ActiveRun>> watchers = new CopyOnWriteArrayList<>();
  volatile @Nullable TickRange loop;
  volatile boolean running;
  volatile double speed = 1;

  private final BlockingQueue<Runnable> jobs = new LinkedBlockingQueue<>();
  private final Executor window;
  private final Consumer<Status> status;
  private final Consumer<Throwable> failed;
  private final Runnable stopped;
  private final Thread thread = new Thread(this::loop, "simulation");
  private volatile boolean closed;

  // Only the simulation thread touches these.
  private final List<Command> queued = new ArrayList<>();
  private final List<Command> ran = new ArrayList<>();
  private final List<Runnable> afterFrame = new ArrayList<>();
  private @Nullable ActiveRun run;
  private long version;
  private long publishedVersion;
  private long lastTick = System.nanoTime();
  private long lastFrame = lastTick;
  private int framesInFlight;
  private boolean hurried;
  private long tickCost;
  private long courtesyEnds = lastTick;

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
  }

  // The rest runs on the simulation thread.

  ActiveRun run() {
    return requireNonNull(run, "no scene is loaded");
  }

  List<Command> queued() {
    return queued;
  }

  void touch() {
    version++;
  }

  /** Has the next frame made at once, with no probe resting: the user waits for it. */
  void hurry() {
    touch();
    hurried = true;
  }

  void restartClock() {
    lastTick = System.nanoTime();
  }

  /** Has the window's thread do this once it has shown the present state. */
  void afterFrame(Runnable action) {
    if (run == null) {
      window.execute(action);
    } else {
      afterFrame.add(action);
    }
  }

  void replace(ActiveRun next) {
    run = next;
    loop = null;
    ran.addAll(queued);
    queued.clear();
    probes.forEach(FrameQuery::forget);
    jumped();
  }

  void jumped() {
    touch();
    restartClock();
    observers.forEach(observer -> observer.jumped(run().simulation()));
  }

  /** Finishes any seek, for work that needs the run to be where the user put it. */
  void arrive() {
    seek(() -> !closed);
  }

  void tick() {
    arrive();
    List<Command> live = List.copyOf(queued);
    queued.clear();
    ran.addAll(live);
    touch();
    List<Command> all = run().advance(live);
    watchers.forEach(watcher -> watcher.accept(run()));
    observers.forEach(observer -> observer.ticked(run().simulation(), all));
  }

  private boolean isSeeking() {
    return run != null && run.isSeeking();
  }

  private void seek(BooleanSupplier goOn) {
    if (isSeeking()) {
      touch();
      if (run().approach(goOn)) {
        jumped();
      }
    }
  }

  /** The clock's next move: a tick, or back to the start of the loop. A replay stops at its end. */
  private void play() {
    TickRange range = loop;
    if (range != null && run().simulation().tick() >= range.to()) {
      run().aim(range.from());
      return;
    }
    tick();
    if (range == null && run().hasEnded()) {
      running = false;
      window.execute(stopped);
    }
  }

  private void loop() {
    while (!closed) {
      try {
        for (Runnable job = jobs.poll(idleNanos(), TimeUnit.NANOSECONDS);
            job != null;
            job = jobs.poll()) {
          job.run();
        }
        if (isSeeking()) {
          long start = System.nanoTime();
          seek(() -> System.nanoTime() - start < SLICE_NANOS);
        } else if (untilTick() <= 0 && !(hurried && untilFrame() <= 0)) {
          lastTick = Math.max(lastTick + tickNanos(), System.nanoTime() - MAX_LAG_NANOS);
          long start = System.nanoTime();
          play();
          tickCost = System.nanoTime() - start;
        }
        if (untilFrame() <= 0 && !closed) {
          publish();
        }
      } catch (InterruptedException e) {
        return;
      } catch (RuntimeException | OutOfMemoryError e) {
        running = false;
        window.execute(() -> failed.accept(e));
      }
    }
  }

  private long idleNanos() {
    return isSeeking() ? 0 : Math.max(0, Math.min(untilTick(), untilFrame()));
  }

  private long tickNanos() {
    return (long) (1e9 / (run().scene().tickRate() * speed));
  }

  private long untilTick() {
    long now = System.nanoTime();
    return running && run != null
        ? Math.max(lastTick + tickNanos() - now, courtesyEnds - now)
        : Long.MAX_VALUE;
  }

  private long untilFrame() {
    if (framesInFlight > (hurried ? 1 : 0) || run == null) {
      return Long.MAX_VALUE;
    }
    if (hurried || (!afterFrame.isEmpty() && !isSeeking())) {
      return 0;
    }
    boolean behind =
        version != publishedVersion
            || probes.stream().anyMatch(frameQuery -> frameQuery.isBehind(version));
    return behind ? lastFrame + FRAME_NANOS - System.nanoTime() : Long.MAX_VALUE;
  }

  /** One frame is in flight at a time, or two after a click, so a slow window skips frames. */
  private void publish() {
    lastFrame = System.nanoTime();
    publishedVersion = version;
    Simulation simulation = run().simulation();
    watchers.forEach(watcher -> watcher.accept(run()));
    Status now = new Status(run().position(), run().revision(), List.copyOf(ran));
    ran.clear();
    List<Runnable> deliveries = new ArrayList<>();
    deliveries.add(() -> status.accept(now));
    // The ticks that a seek passes through are not shown in the panels.
    if (!isSeeking()) {
      for (FrameQuery<?> frameQuery : probes) {
        frameQuery.poll(
            simulation, version, running && !hurried && afterFrame.isEmpty(), deliveries, failed);
      }
      deliveries.addAll(afterFrame);
      afterFrame.clear();
    }
    if (hurried && lastFrame - courtesyEnds > MAX_LAG_NANOS) {
      // A heavy run leaves the processor to the window while that lays out the answer.
      courtesyEnds = System.nanoTime() + Math.min(MAX_COURTESY_NANOS, 15 * tickCost);
    }
    hurried = false;
    framesInFlight++;
    window.execute(() -> deliver(deliveries));
  }

  private void deliver(List<Runnable> deliveries) {
    for (Runnable delivery : deliveries) {
      try {
        if (!closed) {
          delivery.run();
        }
      } catch (RuntimeException e) {
        failed.accept(e);
      }
    }
    post(() -> framesInFlight--);
  }
}
