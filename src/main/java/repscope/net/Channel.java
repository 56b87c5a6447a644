package repscope.net;

import java.util.List;
import repscope.graph.Reason;

/**
 * The server's record of one actor on one connection, from its first candidacy until it has closed.
 */
public final class Channel {
  /** Where a channel stands. */
  public enum State {
    NONE,
    OPEN,
    /** The close has been sent and is not acknowledged yet. Nothing is sent on it. */
    CLOSING
  }

  final int actor;
  State state = State.NONE;
  int lastSent;
  int lastCandidate;
  int closeTick;

  /** The actor's version up to which changes were sent. A lost packet sets it back. */
  int sentVersion;

  /**
   * The actor's version up to which new properties were named. Never set back, as names go
   * reliably.
   */
  int namedVersion;

  boolean sentAsOwner;
  List<Integer> subobjects = List.of();

  /** The actor's dormancy round for which a marker was sent, or 0. */
  int markedRound;

  /** The last reliable chunk that carried its state or its close. */
  int lastChunk;

  /** What the send step did with it in the tick {@code outcomeAt}. */
  Reason outcome = Reason.SENT;

  int outcomeAt;

  Channel(int actor, int lastSent) {
    this.actor = actor;
    this.lastSent = lastSent;
  }

  Channel copy() {
    Channel copy = new Channel(actor, lastSent);
    copy.state = state;
    copy.lastCandidate = lastCandidate;
    copy.closeTick = closeTick;
    copy.sentVersion = sentVersion;
    copy.namedVersion = namedVersion;
    copy.sentAsOwner = sentAsOwner;
    copy.subobjects = subobjects;
    copy.markedRound = markedRound;
    copy.lastChunk = lastChunk;
    return copy;
  }
}
