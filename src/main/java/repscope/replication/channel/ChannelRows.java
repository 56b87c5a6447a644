package repscope.replication.channel;

import java.util.Arrays;
import repscope.frame.decision.Reason;

/**
 * The numbers that every tick reads or writes of a connection's channels, in one row for each slot.
 * A row is a third of the size of a channel's object, and most channels need nothing else in most
 * ticks.
 */
final class ChannelRows {
  // The columns. ActorChannel says what each means.
  static final int LAST_SENT = 0;
  static final int LAST_CANDIDATE = 1;
  static final int LAST_RELEVANT = 2;
  static final int CLOSE_TICK = 3;
  static final int LINGERS_AT = 4;
  static final int SENT_VERSION = 5;
  static final int OUTCOME_AT = 6;

  /** The byte of the outcome, and {@link #STEADY}. */
  private static final int FLAGS = 7;

  private static final int COLUMNS = 8;
  private static final int STEADY = 1 << Byte.SIZE;

  private int[] cells;

  ChannelRows(int rows) {
    cells = new int[rows * COLUMNS];
  }

  void resize(int rows) {
    cells = Arrays.copyOf(cells, rows * COLUMNS);
  }

  int get(int slot, int column) {
    return cells[slot * COLUMNS + column];
  }

  void set(int slot, int column, int value) {
    cells[slot * COLUMNS + column] = value;
  }

  /** Copies a row without its outcome, which is valid for one tick only. */
  void copy(int slot, ChannelRows from, int fromSlot) {
    System.arraycopy(from.cells, fromSlot * COLUMNS, cells, slot * COLUMNS, COLUMNS);
    set(slot, OUTCOME_AT, 0);
  }

  /**
   * Whether the channel is known to be open, with no dormancy marker and no queued RPC, and its
   * last send was to a client that did not own the actor and was in no net group.
   */
  boolean isSteady(int slot) {
    return (get(slot, FLAGS) & STEADY) != 0;
  }

  void setSteady(int slot, boolean steady) {
    set(slot, FLAGS, (get(slot, FLAGS) & ~STEADY) | (steady ? STEADY : 0));
  }

  Reason outcome(int slot) {
    return Reason.fromByte((byte) get(slot, FLAGS));
  }

  /**
   * Records the tick's outcome and returns true, unless the actor has been sent in that tick
   * already.
   */
  boolean decide(int slot, Reason outcome, int tick) {
    if (get(slot, OUTCOME_AT) == tick && outcome(slot) == Reason.SENT) {
      return false;
    }
    set(slot, FLAGS, (get(slot, FLAGS) & STEADY) | Byte.toUnsignedInt(outcome.toByte()));
    set(slot, OUTCOME_AT, tick);
    return true;
  }

  /** Keeps the channel open until at least this many ticks after the given one. */
  void putOffClose(int slot, int tick, int lifetime) {
    set(slot, LAST_RELEVANT, tick);
    set(slot, CLOSE_TICK, Math.max(get(slot, CLOSE_TICK), tick + lifetime));
  }
}
