package repscope.ui.shell;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameCursor;
import repscope.frame.FrameSource;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Session;
import repscope.ui.session.TickObserver;
import repscope.ui.session.TimelinePosition;

/**
 * Accumulates a value over every tick of the current run. After a seek the value is dropped, and it
 * is rebuilt from the recording in the background when a panel asks for it.
 */
public final class TickAccumulator<A> implements TickObserver {
  /**
   * How the value is accumulated. The methods run on any thread, but never concurrently for the
   * same value.
   */
  public interface Strategy<A> {
    /** The initial value for a run of this scene. */
    A start(Scene scene);

    /** Adds the tick that has just run, in which the user gave these commands. */
    void add(A value, Frame frame, List<Command> live);

    /** The earliest tick that the value at this tick depends on. */
    int firstTick(int tick);

    /** Whether it is cheap enough to keep from the start, before any panel asks. */
    boolean isCheap(Frame frame);
  }

  private record Replayed<A>(A value, FrameCursor cursor) {}

  private final Session session;
  private final BackgroundTasks tasks;
  private final String title;
  private final Strategy<A> strategy;
  private Runnable caughtUp = () -> {};
  private @Nullable BackgroundTask replay;

  /** Counts jumps, so that a replay that a later jump has made obsolete is abandoned. */
  private final AtomicInteger jumps = new AtomicInteger();

  // Only the simulation thread uses these.
  private @Nullable A value;
  private boolean replaying;
  private @Nullable Frame seen;
  private int seenTick;

  /**
   * Starts observing. Create it before the first scene loads. The title labels the progress of a
   * replay.
   */
  public TickAccumulator(Workbench workbench, String title, Strategy<A> strategy) {
    session = workbench.session();
    tasks = workbench.tasks();
    this.title = title;
    this.strategy = strategy;
    session.observeSimulation(this);
  }

  public void refreshOnCatchUp(FrameQuery<?> frameQuery) {
    caughtUp = frameQuery::refresh;
  }

  /** For a query: the value at the current tick, or null while it is being rebuilt. */
  public @Nullable A value(Frame frame) {
    if (frame != seen || frame.tick() != seenTick) {
      return null; // A seek is in progress.
    }
    if (value == null && !replaying) {
      replaying = true;
      int jump = jumps.get();
      session.ask(ActiveRun::position, position -> startReplay(position, jump));
    }
    return value;
  }

  /** The text that a panel shows while there is no value. Call it on the window's thread. */
  public String statusText() {
    return replay != null && replay.isCancelled()
        ? "The replay was cancelled. Go to another tick, or restart, to try again."
        : "Replaying the run up to this tick…";
  }

  @Override
  public void jumped(Frame frame) {
    jumps.incrementAndGet();
    seen = frame;
    seenTick = frame.tick();
    replaying = false;
    value = frame.tick() == 0 && strategy.isCheap(frame) ? strategy.start(frame.scene()) : null;
  }

  @Override
  public void ticked(Frame frame, List<Command> live) {
    seen = frame;
    seenTick = frame.tick();
    if (value != null) {
      strategy.add(value, frame, live);
    }
  }

  private void startReplay(TimelinePosition position, int jump) {
    Consumer<Replayed<A>> done =
        replayed -> session.ask(run -> adopt(replayed, run, jump), adopted -> caughtUp.run());
    replay = tasks.run(title, task -> replay(position.source(), position.tick(), jump, task), done);
    replay.whenStopped(caughtUp);
    caughtUp.run();
  }

  private Replayed<A> replay(FrameSource source, int tick, int jump, BackgroundTask task) {
    int first = strategy.firstTick(tick);
    A made = strategy.start(source.scene());
    FrameCursor cursor = source.before(Math.min(first, tick));
    while (cursor.tick() < tick && jump == jumps.get()) {
      List<Command> live = cursor.step();
      if (cursor.tick() >= first) {
        strategy.add(made, cursor.frame(), live);
      }
      task.progress((double) cursor.tick() / tick);
    }
    return new Replayed<>(made, cursor);
  }

  /** Adds the ticks that ran during the replay, and then continues with the live run. */
  private boolean adopt(Replayed<A> replayed, ActiveRun run, int jump) {
    if (jump != jumps.get() || run.frame() != seen || run.frame().tick() != seenTick) {
      return false;
    }
    FrameCursor rest = run.source().resume(replayed.cursor());
    while (rest.tick() < run.frame().tick()) {
      List<Command> live = rest.step();
      strategy.add(replayed.value(), rest.frame(), live);
    }
    value = replayed.value();
    return true;
  }
}
