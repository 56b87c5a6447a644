package repscope.explain.why;

import repscope.graph.Reason;
import repscope.net.Channel;
import repscope.net.Presence;

/**
 * What has happened to one actor on one connection over the ticks, and the lasting cause that this
 * adds up to.
 */
final class Journey {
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

  final Transit transit = new Transit();

  private Channel.State channel = Channel.State.NONE;
  private int lastCandidate = NEVER;
  private int timedOutAt = NEVER;
  private int sendsSinceStarved = CALM_SENDS;

  Cause note(Sighting now) {
    boolean opened = now.channel() == Channel.State.OPEN && channel != Channel.State.OPEN;
    boolean closed = now.channel() != Channel.State.OPEN && channel == Channel.State.OPEN;
    channel = now.channel();
    if (opened) {
      openedAt = now.tick;
      transit.start(now);
      onlyForRpc = now.verdict != null && now.verdict.forRpc();
    } else {
      transit.note(now);
    }
    onlyForRpc &= !now.candidate;
    if (now.obstacle != null) {
      lastCandidate = NEVER;
      timedOutAt = NEVER;
      gap = 0;
      sendsSinceStarved = CALM_SENDS;
      return now.obstacle.cause();
    }
    if (closed && lastCandidate >= openedAt && lastCandidate != NEVER) {
      timedOutAt = now.tick;
      timeout = now.tick - lastCandidate;
    }
    if (now.candidate) {
      noteCandidacy(now);
    }
    return cause(now);
  }

  private void noteCandidacy(Sighting now) {
    if (timedOutAt > lastCandidate) {
      gap = Math.max(gap, now.tick - lastCandidate);
    } else if (now.tick - timedOutAt > 3 * gap) {
      // An uneven limiter lets the channel survive some turns, so one good turn does not end the
      // flicker.
      timedOutAt = NEVER;
      gap = 0;
    }
    lastCandidate = now.tick;
    sendsSinceStarved =
        now.pace == Reason.STARVED ? 0 : Math.min(CALM_SENDS, sendsSinceStarved + 1);
  }

  private Cause cause(Sighting now) {
    boolean arrived = now.presence != Presence.LACKS;
    if (timedOutAt != NEVER) {
      return Cause.FLICKERING;
    }
    if (channel == Channel.State.CLOSING) {
      return Cause.CLOSING;
    }
    if (channel == Channel.State.OPEN && !arrived) {
      return transit.isLost() ? Cause.LOST : Cause.IN_FLIGHT;
    }
    if (arrived ? sendsSinceStarved < CALM_SENDS : sendsSinceStarved == 0) {
      return Cause.STARVED;
    }
    return arrived ? Cause.DELIVERED : Cause.WAITING;
  }
}
