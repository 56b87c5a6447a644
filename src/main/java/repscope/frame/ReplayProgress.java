package repscope.frame;

/**
 * Hears of each tick of a long replay, on the thread that runs it. It may throw to stop the replay.
 */
@FunctionalInterface
public interface ReplayProgress {
  ReplayProgress NONE = tick -> {};

  void reached(int tick);
}
