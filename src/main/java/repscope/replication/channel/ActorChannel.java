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
  /** Its most used numbers are in the row {@link #slot} of these. */
  private final ChannelRows rows;

  final int slot;

  public int actor;
  public ChannelState state = ChannelState.NONE;

  public int openedAt;

  /** The period that its distance and direction gave it in the tick {@link #periodAt}. */
  public int period;

  public int periodAt;

  /** The tick of its last send by the fast path, and the actor's version then. */
  int fastSentAt;

  int fastVersion;

  /** The unreliable multicasts that wait for its next ordinary send. */
  List<RpcEvent> queuedRpcs = List.of();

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

  /** A channel that is in no table. */
  ActorChannel() {
    this(new ChannelRows(1), 0);
  }

  ActorChannel(ChannelRows rows, int slot) {
    this.rows = rows;
    this.slot = slot;
  }

  /** The tick of its last ordinary send, or 0. */
  public int lastSent() {
    return rows.get(slot, ChannelRows.LAST_SENT);
  }

  void setLastSent(int tick) {
    rows.set(slot, ChannelRows.LAST_SENT, tick);
  }

  /** The last tick in which it was a candidate. */
  public int lastCandidate() {
    return rows.get(slot, ChannelRows.LAST_CANDIDATE);
  }

  /** The last tick in which its close was put off. */
  public int lastRelevant() {
    return rows.get(slot, ChannelRows.LAST_RELEVANT);
  }

  public void setLastRelevant(int tick) {
    rows.set(slot, ChannelRows.LAST_RELEVANT, tick);
  }

  /** The tick in which it times out. */
  public int closeTick() {
    return rows.get(slot, ChannelRows.CLOSE_TICK);
  }

  public void setCloseTick(int tick) {
    rows.set(slot, ChannelRows.CLOSE_TICK, tick);
  }

  /** Sets the tick in which it is a candidate although it is no longer relevant. */
  public void setLingersAt(int tick) {
    rows.set(slot, ChannelRows.LINGERS_AT, tick);
  }

  /** The actor's version up to which changes were sent. A lost packet sets it back. */
  int sentVersion() {
    return rows.get(slot, ChannelRows.SENT_VERSION);
  }

  void setSentVersion(int version) {
    rows.set(slot, ChannelRows.SENT_VERSION, version);
  }

  /** The last tick in which the send step decided about it. */
  public int outcomeAt() {
    return rows.get(slot, ChannelRows.OUTCOME_AT);
  }

  /**
   * Must be called when its state, marker, queued RPCs or the terms of its last send have changed.
   */
  void updateSteady() {
    rows.setSteady(
        slot,
        state == ChannelState.OPEN
            && markedRound == 0
            && queuedRpcs.isEmpty()
            && !sentAsOwner
            && sentToGroups.isEmpty());
  }

  /** What the send step did with it in the tick {@code outcomeAt}. */
  public Reason outcome() {
    return rows.outcome(slot);
  }

  /** Whether the client has been sent the subobject, and gets its changes. */
  public boolean carries(Subobject part) {
    return subobjects.contains(part.id()) && !frozenSubobjects.contains(part.id());
  }

  /** Keeps the channel open until at least this many ticks after the given one. */
  void putOffClose(int tick, int lifetime) {
    rows.putOffClose(slot, tick, lifetime);
  }

  /** Copies every field of another channel except the outcome, which is valid for one tick only. */
  void become(ActorChannel other) {
    actor = other.actor;

    openedAt = other.openedAt;

    period = other.period;
    periodAt = other.periodAt;
    fastSentAt = other.fastSentAt;
    fastVersion = other.fastVersion;
    queuedRpcs = other.queuedRpcs;
    sentToGroups = other.sentToGroups;
    frozenSubobjects = other.frozenSubobjects;

    namedVersion = other.namedVersion;
    sentAsOwner = other.sentAsOwner;
    markedRound = other.markedRound;
    dormantAt = other.dormantAt;
    lastChunk = other.lastChunk;
    state = other.state;
    subobjects = other.subobjects;
    rows.copy(slot, other.rows, other.slot);
  }

  /** Whether the client's ownership or net groups differ from those at the last send. */
  public boolean wasSentOnOtherTerms(Actor sent, Player player) {
    return sentAsOwner != (sent.connection() == player.index())
        || !sentToGroups.equals(player.netGroups());
  }
}
