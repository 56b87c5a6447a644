package repscope.analysis.lanes;

/** Something that happened in a lane, in words. */
public record LaneEvent(int tick, Kind kind, String text) {
  /** What it is about. */
  public enum Kind {
    PROBLEM,
    RPC,
    ABILITY,
    TEAM,
    TAG
  }
}
