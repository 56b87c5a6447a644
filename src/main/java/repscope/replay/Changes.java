package repscope.replay;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import repscope.net.Connection;
import repscope.sim.Simulation;
import repscope.sim.Step;
import repscope.world.Player;

/**
 * Finds the ticks in which a selection changes, by replaying. For an actor that is any of its
 * lanes; for a client, its own lane and the actors that come and go; for both, their pair and the
 * actor's lane.
 */
public final class Changes {
  /** Stands for no such tick. */
  public static final int NONE = -1;

  private final Lane selection;
  private final Map<Lane, LaneWatcher> watchers = new HashMap<>();
  private long membership;

  private Changes(Lane selection) {
    this.selection = selection;
  }

  /**
   * The first change after the tick, up to the reel's end. With nothing selected, the next command.
   */
  public static int next(Reel reel, Lane selection, int tick, Progress progress) {
    if (selection.actor() == null && selection.client() == null) {
      return commandTicks(reel).filter(each -> each > tick).min().orElse(NONE);
    }
    Playback playback = reel.at(tick, progress);
    Changes changes = new Changes(selection);
    changes.read(playback.simulation());
    while (playback.tick() < reel.end()) {
      playback.runTo(playback.tick() + 1, progress);
      if (changes.read(playback.simulation())) {
        return playback.tick();
      }
    }
    return NONE;
  }

  /** The last change before the tick. It looks back over stretches that double in length. */
  public static int previous(Reel reel, Lane selection, int tick, Progress progress) {
    if (selection.actor() == null && selection.client() == null) {
      return commandTicks(reel).filter(each -> each < tick).max().orElse(NONE);
    }
    int[] found = {NONE};
    for (int to = tick - 1, length = 128; to > 0 && found[0] == NONE; to -= length, length *= 2) {
      int from = Math.max(0, to - length);
      Changes changes = new Changes(selection);
      reel.visit(
          from,
          to,
          progress,
          simulation -> {
            if (changes.read(simulation) && simulation.tick() > from) {
              found[0] = simulation.tick();
            }
          });
    }
    return found[0];
  }

  private static IntStream commandTicks(Reel reel) {
    return reel.asScene().script().stream().mapToInt(Step::tick).filter(tick -> tick <= reel.end());
  }

  private boolean read(Simulation simulation) {
    boolean changed = read(simulation, selection);
    if (selection.isPair()) {
      changed |= read(simulation, new Lane(null, selection.actor()));
    } else if (selection.client() == null) {
      for (Player player : simulation.world().players().all()) {
        changed |= read(simulation, new Lane(player.name(), selection.actor()));
      }
    } else {
      Connection connection = simulation.connection(selection.client());
      long round = connection == null ? 0 : connection.client().membershipRound();
      changed |= round != membership;
      membership = round;
    }
    return changed;
  }

  private boolean read(Simulation simulation, Lane lane) {
    LaneWatcher.Reading reading = watchers.computeIfAbsent(lane, LaneWatcher::new).read(simulation);
    return reading != null && reading.changed();
  }
}
