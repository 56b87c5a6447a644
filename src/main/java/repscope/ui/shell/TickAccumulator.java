package repscope.ui.shell;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameCursor;
import repscope.frame.FrameSource;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.TickObserver;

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

  private record Past(FrameSource source, int tick) {}

  private record Replayed<A>(A value, FrameCursor cursor) {}

  private final Workbench workbench;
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
    this.workbench = workbench;
    this.title = title;
    this.strategy = strategy;
    workbench.session().observe(this);
  }

  /** Sets the query that is refreshed whenever a replay has caught up. */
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
      workbench
          .session()
          .ask(run -> new Past(run.source(), run.frame().tick()), past -> replay(past, jump));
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

  private void replay(Past past, int jump) {
    int tick = past.tick();
    replay =
        workbench
            .tasks()
            .run(
                title,
                task -> {
                  int first = strategy.firstTick(tick);
                  A made = strategy.start(past.source().scene());
                  FrameCursor cursor = past.source().before(Math.min(first, tick));
                  while (cursor.tick() < tick && jump == jumps.get()) {
                    List<Command> live = cursor.step();
                    if (cursor.tick() >= first) {
                      strategy.add(made, cursor.frame(), live);
                    }

                    task.progress((double) cursor.tick() / tick);
                  }
                  return new Replayed<>(made, cursor);
                },
                replayed ->
                    workbench
                        .session()
                        .ask(run -> adopt(replayed, run, jump), adopted -> caughtUp.run()));
    replay.whenStopped(caughtUp);
    caughtUp.run();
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
