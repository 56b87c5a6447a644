package repscope.replication.channel;

import java.util.List;
import repscope.frame.Reason;

/**
 * The server's record of one actor on one connection, from its first candidacy until it has closed.
 */
public final class ActorChannel {
  /** Where a channel stands. */
  public enum State {
    NONE,
    OPEN,
    /** The close has been sent and is not acknowledged yet. Nothing is sent on it. */
    CLOSING
  }

  public int actor;
  public State state = State.NONE;
  int lastSent;
  public int lastCandidate;
  public int closeTick;

  /** The actor's version up to which changes were sent. A lost packet sets it back. */
  int sentVersion;

  /**
   * The actor's version up to which new properties were named. Never set back, as names go
   * reliably.
   */
  int namedVersion;

  boolean sentAsOwner;
  public List<Integer> subobjects = List.of();

  /** The actor's dormancy round for which a marker was sent, or 0. */
  int markedRound;

  /** The last reliable chunk that carried its state or its close. */
  int lastChunk;

  /**
   * A code, since storing a reference in each channel in each tick would keep the collector busy.
   */
  private byte outcome = Reason.SENT.toByte();

  public int outcomeAt;

  /** What the send step did with it in the tick {@code outcomeAt}. */
  public Reason outcome() {
    return Reason.fromByte(outcome);
  }

  void decide(Reason decided, int tick) {
    outcome = decided.toByte();
    outcomeAt = tick;
  }

  /** Takes over all of another channel but the outcome, which holds only for its tick. */
  void become(ActorChannel other) {
    actor = other.actor;
    lastSent = other.lastSent;
    lastCandidate = other.lastCandidate;
    closeTick = other.closeTick;
    sentVersion = other.sentVersion;
    namedVersion = other.namedVersion;
    sentAsOwner = other.sentAsOwner;
    markedRound = other.markedRound;
    lastChunk = other.lastChunk;
    state = other.state;
    subobjects = other.subobjects;
    outcomeAt = 0;
  }
}
