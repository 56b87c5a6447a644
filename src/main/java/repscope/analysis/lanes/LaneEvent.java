package repscope.analysis.lanes;

/** Something that happened in a lane, in words. */
public record LaneEvent(int tick, Kind kind, String text) {
  /** What it is about. */
  public enum Kind {
    PROBLEM,
    RPC,
    /** An RPC that waits for its actor's next send, or for its channel to open again. */
    QUEUED_RPC,
    ABILITY,
    TEAM,
    TAG
  }
}
