package repscope.analysis.why;

import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Reason;

/**
 * What has happened to one actor on one connection over many ticks, and the lasting cause that
 * follows from it.
 */
final class ChannelHistory {
  private static final int NEVER = -1;

  /** A link counts as starved until this many candidacies in a row have been sent. */
  private static final int CALM_SENDS = 20;

  /** The tick in which its channel was last opened, or first seen open. */
  int openedAt = NEVER;

  /** The ticks between its last candidacy and the close that made it flicker. */
  int timeout;

  /** The longest time between two candidacies across such a close, or 0 until one is seen. */
  int gap;

  /** Whether an RPC opened its channel, and it has not been a candidate since. */
  boolean onlyForRpc;

  /** The tick in which its channel was last seen to close. */
  int closedAt = NEVER;

  /** What stopped it in the last tick in which its channel was open, if anything did. */
  @Nullable CauseText heldBack;

  /** Whether it was torn off, and its last send went out. This stays true after it is destroyed. */
  boolean hadLastSend;

  final PacketsInTransit transit = new PacketsInTransit();

  /**
   * What makes its updates late, if anything does. It lasts through the sends between the waits.
   */
  @Nullable Cause delay;

  int delaySince;

  private @Nullable Cause delaySinceSend;

  private ChannelState channel = ChannelState.NONE;
  private int lastCandidate = NEVER;
  private int timedOutAt = NEVER;
  private boolean couldTimeOut;
  private int sendsSinceStarved = CALM_SENDS;

  Cause note(TickObservation now) {
    boolean opened = now.channel() == ChannelState.OPEN && channel != ChannelState.OPEN;
    boolean closed = now.channel() != ChannelState.OPEN && channel == ChannelState.OPEN;
    boolean timedOut = closed && couldTimeOut;
    channel = now.channel();
    couldTimeOut = now.decision != null && now.decision.closeTick() != null;
    heldBack = channel == ChannelState.OPEN ? now.obstacle : heldBack;
    closedAt = closed ? now.tick : closedAt;
    hadLastSend = now.hadLastSend || (hadLastSend && now.reason == Reason.DESTROYED);
    if (opened) {
      openedAt = now.tick;
      transit.start(now);
      onlyForRpc = now.decision != null && now.decision.forRpc();
    } else {
      transit.note(now);
    }
    onlyForRpc &= !now.candidate;
    noteDelay(now);
    if (now.obstacle != null) {
      lastCandidate = NEVER;
      timedOutAt = NEVER;
      gap = 0;
      sendsSinceStarved = CALM_SENDS;
      return now.obstacle.cause();
    }
    if (timedOut && lastCandidate >= openedAt && lastCandidate != NEVER) {
      timedOutAt = now.tick;
      timeout = now.tick - lastCandidate;
    }
    if (now.candidate) {
      noteCandidacy(now);
    }
    return cause(now);
  }

  /** A wait for priority counts before a wait for the poll. */
  private void noteDelay(TickObservation now) {
    Cause before = delay;
    Cause waits = now.reason.cause();
    if (waits.isDelay()) {
      delaySinceSend = delaySinceSend == Cause.WAITING_FOR_PRIORITY ? delaySinceSend : waits;
      delay = delay == Cause.WAITING_FOR_PRIORITY ? delay : waits;
    } else {
      delay = now.reason == Reason.SENT ? delaySinceSend : null;
      delaySinceSend = null;
    }
    delaySince = delay == before ? delaySince : now.tick;
  }

  private void noteCandidacy(TickObservation now) {
    if (timedOutAt > lastCandidate) {
      gap = Math.max(gap, now.tick - lastCandidate);
    } else if (now.tick - timedOutAt > 3 * gap) {
      // A limiter's gaps vary, so the channel survives some of them. One good turn does not end the
      // flicker.
      timedOutAt = NEVER;
      gap = 0;
    }
    lastCandidate = now.tick;
    sendsSinceStarved =
        now.pace == Reason.STARVED ? 0 : Math.min(CALM_SENDS, sendsSinceStarved + 1);
  }

  private Cause cause(TickObservation now) {
    boolean arrived = now.hasArrived();
    if (timedOutAt != NEVER) {
      return Cause.FLICKERING;
    }
    if (channel == ChannelState.CLOSING) {
      return Cause.CLOSING;
    }
    if (channel == ChannelState.OPEN && !arrived) {
      return transit.isLost() ? Cause.LOST : Cause.IN_FLIGHT;
    }
    if (arrived ? sendsSinceStarved < CALM_SENDS : sendsSinceStarved == 0) {
      return Cause.STARVED;
    }
    if (!arrived) {
      return Cause.WAITING;
    }
    return now.outOfRange == null ? Cause.DELIVERED : now.outOfRange.cause();
  }
}
