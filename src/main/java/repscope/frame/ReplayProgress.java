package repscope.frame;

/**
 * Is told of each tick of a long replay, on the replay's thread. It may throw to stop the replay.
 */
@FunctionalInterface
public interface ReplayProgress {
  ReplayProgress NONE = tick -> {};

  void reached(int tick);
}
