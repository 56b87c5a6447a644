package repscope.replication.channel;

import java.util.List;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Reason;

/**
 * The server's record of one actor on one connection, from its first candidacy until it has closed.
 */
public final class ActorChannel {

  public int actor;
  public ChannelState state = ChannelState.NONE;
  int lastSent;
  public int lastCandidate;
  public int closeTick;

  /** The actor's version up to which changes were sent. A lost packet sets it back. */
  int sentVersion;

  /**
   * The actor's version up to which the names of new properties were sent. It is never set back,
   * because names are sent reliably.
   */
  int namedVersion;

  boolean sentAsOwner;
  public List<Integer> subobjects = List.of();

  /** The actor's dormancy round for which a marker was sent, or 0. */
  int markedRound;

  /** The last reliable chunk that carried its state or its close. */
  int lastChunk;

  /**
   * Stored as a number, because storing a reference in each channel in each tick makes work for the
   * garbage collector.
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

  /** Copies every field of another channel except the outcome, which is valid for one tick only. */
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
