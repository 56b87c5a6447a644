package repscope.replication.channel;

import java.util.List;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Subobject;

/**
 * The server's record of one actor on one connection, from its first candidacy until it has closed.
 */
public final class ActorChannel {

  public int actor;
  public ChannelState state = ChannelState.NONE;

  /** The tick of its last ordinary send, or 0. */
  public int lastSent;

  public int openedAt;
  public int lastCandidate;

  /** The last tick in which its close was put off. */
  public int lastRelevant;

  public int closeTick;

  /** The tick in which it is a candidate although it is no longer relevant. */
  public int lingersAt;

  /** The period that its distance and direction gave it in the tick {@link #periodAt}. */
  public int period;

  public int periodAt;

  /** The tick of its last send by the fast path, and the actor's version then. */
  int fastSentAt;

  int fastVersion;

  /** The unreliable multicasts that wait for its next ordinary send. */
  List<RpcEvent> queuedRpcs = List.of();

  /** The actor's version up to which changes were sent. A lost packet sets it back. */
  int sentVersion;

  /**
   * The actor's version up to which the names of new properties were sent. It is never set back,
   * because names are sent reliably.
   */
  int namedVersion;

  boolean sentAsOwner;

  /** The client's net groups at its last send. */
  List<String> sentToGroups = List.of();

  /** The subobjects that the client may have. */
  List<Integer> subobjects = List.of();

  /** Those of them that get no changes, because the client is not in their net groups. */
  List<Integer> frozenSubobjects = List.of();

  /** The actor's dormancy round for which a marker was sent, or 0. */
  int markedRound;

  /** The tick in which its close made the actor dormant on the connection, or 0. */
  int dormantAt;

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

  /** Whether the client has been sent the subobject, and gets its changes. */
  boolean carries(Subobject part) {
    return subobjects.contains(part.id()) && !frozenSubobjects.contains(part.id());
  }

  /** Keeps the channel open until at least this many ticks after the given one. */
  void putOffClose(int tick, int lifetime) {
    lastRelevant = tick;
    closeTick = Math.max(closeTick, tick + lifetime);
  }

  void decide(Reason decided, int tick) {
    outcome = decided.toByte();
    outcomeAt = tick;
  }

  /** Copies every field of another channel except the outcome, which is valid for one tick only. */
  void become(ActorChannel other) {
    actor = other.actor;
    lastSent = other.lastSent;
    openedAt = other.openedAt;
    lastRelevant = other.lastRelevant;
    lingersAt = other.lingersAt;
    period = other.period;
    periodAt = other.periodAt;
    fastSentAt = other.fastSentAt;
    fastVersion = other.fastVersion;
    queuedRpcs = other.queuedRpcs;
    sentToGroups = other.sentToGroups;
    frozenSubobjects = other.frozenSubobjects;
    lastCandidate = other.lastCandidate;
    closeTick = other.closeTick;
    sentVersion = other.sentVersion;
    namedVersion = other.namedVersion;
    sentAsOwner = other.sentAsOwner;
    markedRound = other.markedRound;
    dormantAt = other.dormantAt;
    lastChunk = other.lastChunk;
    state = other.state;
    subobjects = other.subobjects;
    outcomeAt = 0;
  }

  /** Whether the client's ownership or net groups differ from those at the last send. */
  public boolean wasSentOnOtherTerms(Actor sent, Player player) {
    return sentAsOwner != (sent.connection() == player.index())
        || !sentToGroups.equals(player.netGroups());
  }
}
