package repscope.sim.replay;

import repscope.frame.CommandHistory;

/**
 * One version of a run: all its commands from tick 0.
 *
 * @param number from 1, in the order of creation
 * @param parent the number of the take that it branched from, or 0
 * @param checkpoint the tick after which it branched
 * @param reached the latest tick shown in this take; a command before it starts a new take
 * @param end its last tick, which a new take inherits along with the later commands
 */
public record Take(
    int number,
    Status status,
    int parent,
    int checkpoint,
    CommandHistory history,
    int reached,
    int end,
    ChecksumLog checksums) {
  /** A take's status. Recordings store these names. */
  public enum Status {
    /** The recording itself. Exactly one take has this status. */
    KEPT,
    /** Neither kept nor discarded yet. */
    TRYING,
    DISCARDED,
    /** Set aside when another take was kept. */
    REPLACED
  }

  /** The take that every recording starts with. */
  public static Take first() {
    return new Take(1, Status.KEPT, 0, 0, CommandHistory.EMPTY, 0, 0, new ChecksumLog());
  }

  public String name() {
    return "Take " + number;
  }

  /** Whether commands can be added to it. A discarded or replaced take never changes. */
  public boolean isOpen() {
    return status == Status.KEPT || status == Status.TRYING;
  }

  public Take with(Status other) {
    return new Take(number, other, parent, checkpoint, history, reached, end, checksums);
  }

  Take withoutChecksums() {
    return new Take(number, status, parent, checkpoint, history, reached, end, new ChecksumLog());
  }

  Take reaching(int tick) {
    return tick <= reached
        ? this
        : new Take(
            number, status, parent, checkpoint, history, tick, Math.max(end, tick), checksums);
  }

  Take with(CommandHistory other) {
    int changed = history.firstDifference(other);
    ChecksumLog valid = changed > end ? checksums : checksums.before(changed);
    int last = Math.max(end, other.lastTick());
    return new Take(number, status, parent, checkpoint, other, reached, last, valid);
  }

  Take branch(int newNumber, int tick) {
    return new Take(
        newNumber, Status.TRYING, number, tick, history, tick, end, checksums.before(end + 1));
  }
}
