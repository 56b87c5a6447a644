package repscope.analysis.lanes;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import repscope.frame.ReplayProgress;
import repscope.model.command.ScriptStep;
import repscope.model.world.Player;
import repscope.replication.NetConnection;
import repscope.sim.Simulation;
import repscope.sim.replay.Playback;
import repscope.sim.replay.ReplaySource;

/**
 * Finds the ticks in which a selection changes, by replaying. For an actor that is any of its
 * lanes; for a client, its own lane and the actors that come and go; for both, their pair and the
 * actor's lane.
 */
public final class LaneChangeFinder {
  /** Stands for no such tick. */
  public static final int NONE = -1;

  private final Lane selection;
  private final Map<Lane, LaneReader> watchers = new HashMap<>();
  private long membership;

  private LaneChangeFinder(Lane selection) {
    this.selection = selection;
  }

  /**
   * The first change after the tick, up to the reel's end. With nothing selected, the next command.
   */
  public static int next(ReplaySource source, Lane selection, int tick, ReplayProgress progress) {
    if (selection.actor() == null && selection.client() == null) {
      return commandTicks(source).filter(each -> each > tick).min().orElse(NONE);
    }
    Playback playback = source.at(tick, progress);
    LaneChangeFinder changes = new LaneChangeFinder(selection);
    changes.read(playback.simulation());
    while (playback.tick() < source.end()) {
      playback.runTo(playback.tick() + 1, progress);
      if (changes.read(playback.simulation())) {
        return playback.tick();
      }
    }
    return NONE;
  }

  /** The last change before the tick. It looks back over stretches that double in length. */
  public static int previous(
      ReplaySource source, Lane selection, int tick, ReplayProgress progress) {
    if (selection.actor() == null && selection.client() == null) {
      return commandTicks(source).filter(each -> each < tick).max().orElse(NONE);
    }
    int[] found = {NONE};
    for (int to = tick - 1, length = 128; to > 0 && found[0] == NONE; to -= length, length *= 2) {
      int from = Math.max(0, to - length);
      LaneChangeFinder changes = new LaneChangeFinder(selection);
      source.visit(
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

  private static IntStream commandTicks(ReplaySource source) {
    return source.asScene().script().stream()
        .mapToInt(ScriptStep::tick)
        .filter(tick -> tick <= source.end());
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
      NetConnection connection = simulation.connection(selection.client());
      long round = connection == null ? 0 : connection.client().membershipRound();
      changed |= round != membership;
      membership = round;
    }
    return changed;
  }

  private boolean read(Simulation simulation, Lane lane) {
    LaneReader.Reading reading = watchers.computeIfAbsent(lane, LaneReader::new).read(simulation);
    return reading != null && reading.changed();
  }
}
