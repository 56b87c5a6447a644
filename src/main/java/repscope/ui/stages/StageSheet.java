package repscope.ui.stages;

import java.util.List;

/**
 * One stage of one connection's turn, as the engine decided it.
 *
 * @param counts the survivors of every stage; for the last, the channels left open
 * @param fates survivors, then those that dropped out here, then those that did earlier
 * @param unlisted actors that no node returned and whose reason was not asked for
 */
record StageSheet(
    String client,
    int tick,
    Phase phase,
    int living,
    List<Integer> counts,
    List<Fate> fates,
    int unlisted) {
  static final StageSheet NONE = new StageSheet("", 0, Phase.GATHER, 0, List.of(), List.of(), 0);

  enum Standing {
    SURVIVES,
    DROPS_HERE,
    DROPPED_EARLIER
  }

  /** What became of an actor. {@code note} is short enough for the map, and may be empty. */
  record Fate(String actor, Standing standing, String note, String detail) {}
}
