package repscope.ui.shell;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;
import repscope.sim.replay.Playback;
import repscope.sim.replay.ReplaySource;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.TickObserver;

/**
 * Keeps a tally that must see every tick true of the run on show. After a seek the tally is
 * dropped, and made again from the recording, in the background, once a panel asks for it.
 */
public final class TickAccumulator<A> implements TickObserver {
  /** How a tally is kept. Its methods run on any thread, but on one at a time for each tally. */
  public interface Strategy<A> {
    /** An empty tally, for a run of this scene. */
    A start(Scene scene);

    /** Adds the tick that has just run, in which the user gave these commands. */
    void add(A tally, Simulation simulation, List<Command> live);

    /** The earliest tick that a tally at this tick depends on. */
    int firstTick(int tick);

    /** Whether it is cheap enough to keep from the start, before any panel asks. */
    boolean isCheap(Simulation simulation);
  }

  private record Past(ReplaySource source, int tick) {}

  private record Replayed<A>(A tally, Simulation simulation) {}

  private final Workbench workbench;
  private final String title;
  private final Strategy<A> method;
  private Runnable caughtUp = () -> {};
  private @Nullable BackgroundTask replay;

  /** Counts jumps, so that a replay of a run that has since been left is given up. */
  private final AtomicInteger jumps = new AtomicInteger();

  // Only the simulation thread touches these.
  private @Nullable A tally;
  private boolean replaying;
  private @Nullable Simulation seen;
  private int seenTick;

  /** The title is shown beside the progress of a replay. */
  public TickAccumulator(Workbench workbench, String title, Strategy<A> method) {
    this.workbench = workbench;
    this.title = title;
    this.method = method;
  }

  /** Starts following. The probe is asked again whenever a replay has caught up. */
  public void feed(FrameQuery<?> frameQuery) {
    caughtUp = frameQuery::refresh;
    workbench.session().observe(this);
  }

  /** For a probe: the tally at the tick on show, or null while it is being made again. */
  public @Nullable A tally(Simulation simulation) {
    if (simulation != seen || simulation.tick() != seenTick) {
      return null; // A seek is under way.
    }
    if (tally == null && !replaying) {
      replaying = true;
      int jump = jumps.get();
      workbench
          .session()
          .ask(run -> new Past(run.source(), run.simulation().tick()), past -> replay(past, jump));
    }
    return tally;
  }

  /** For the window's thread: what a panel says while there is no tally. */
  public String excuse() {
    return replay != null && replay.isCancelled()
        ? "The replay was cancelled. Go to another tick, or restart, to try again."
        : "Replaying the run up to this tick…";
  }

  @Override
  public void jumped(Simulation simulation) {
    jumps.incrementAndGet();
    seen = simulation;
    seenTick = simulation.tick();
    replaying = false;
    tally =
        simulation.tick() == 0 && method.isCheap(simulation)
            ? method.start(simulation.scene())
            : null;
  }

  @Override
  public void ticked(Simulation simulation, List<Command> live) {
    seen = simulation;
    seenTick = simulation.tick();
    if (tally != null) {
      method.add(tally, simulation, live);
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
                  int first = method.firstTick(tick);
                  A made = method.start(past.source().scene());
                  Playback playback = past.source().before(Math.min(first, tick));
                  while (playback.tick() < tick && jump == jumps.get()) {
                    List<Command> live = playback.step();
                    if (playback.tick() >= first) {
                      method.add(made, playback.simulation(), live);
                    }
                    if (task.isCancelled()) {
                      caughtUp.run();
                    }
                    task.progress((double) playback.tick() / tick);
                  }
                  return new Replayed<>(made, playback.simulation());
                },
                replayed ->
                    workbench
                        .session()
                        .ask(run -> adopt(replayed, run, jump), adopted -> caughtUp.run()));
    caughtUp.run();
  }

  /** Adds the ticks that ran during the replay, and goes on from there with the run itself. */
  private boolean adopt(Replayed<A> replayed, ActiveRun run, int jump) {
    if (jump != jumps.get() || run.simulation() != seen || run.simulation().tick() != seenTick) {
      return false;
    }
    Playback rest = new Playback(replayed.simulation(), run.source().history());
    while (rest.tick() < run.simulation().tick()) {
      List<Command> live = rest.step();
      method.add(replayed.tally(), rest.simulation(), live);
    }
    tally = replayed.tally();
    return true;
  }
}
