package repscope.unreal.run;

import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;

/**
 * Works out from a log's frames what one connection has of one actor. It concludes only what the
 * engine's rules make certain.
 */
final class ChannelTrack {
  /** What is known in a frame. */
  enum Standing {
    UNKNOWN(Presence.UNKNOWN, null),
    /** It is not being sent. Its channel may have stayed open, as that of a placed actor does. */
    UNSENT(Presence.UNKNOWN, false),
    HAS(Presence.HAS, true),
    DORMANT(Presence.DORMANT, true),
    STALE(Presence.STALE, false),
    LACKS(Presence.LACKS, false);
    final Presence presence;

    /** See {@link ConnectionView#holds}. */
    final @Nullable Boolean holds;

    Standing(Presence presence, @Nullable Boolean holds) {
      this.presence = presence;
      this.holds = holds;
    }
  }

  /** The frames that the engine adds to an actor's period and channel timeout. */
  static final int MARGIN = 2;

  /** With a period of 1 and a timeout of 1. */
  private static final int SHORTEST_LIFETIME = 2 + MARGIN;

  /** With a period of 1 and the engine's timeout of 4. */
  private static final int USUAL_LIFETIME = 5 + MARGIN;

  final ActorTrack actor;
  final ChangeLog<Standing> standing = new ChangeLog<>();

  /** The channel cannot time out before this tick. */
  private long openUntil;

  /** The latest tick in which it passed the filter, if every frame since is logged; else -1. */
  private int passedAt = -1;

  private int longestGap;

  ChannelTrack(ActorTrack actor) {
    this.actor = actor;
  }

  /**
   * Notes a frame. It may be called again for the same tick, when more of the frame is known.
   *
   * @param client null if the frame says nothing of the connection
   * @param unbroken whether this frame and the one just before it have all the connection's
   *     outcomes
   */
  void note(int tick, FrameRecord.@Nullable ClientRow client, boolean unbroken) {
    FrameRecord.Channel channel = client == null ? null : client.channels.get(actor.key);
    FrameRecord.Outcome outcome = client == null ? null : client.outcomes.get(actor.key);
    Standing before =
        channel == null ? standing.at(tick - 1, Standing.UNKNOWN) : stated(tick, channel);
    if (!unbroken) {
      passedAt = -1;
    }
    Standing now;
    if (!actor.exists.at(tick, false)) {
      openUntil = 0;
      passedAt = -1;
      now = Standing.UNSENT;
    } else if (outcome != null) {
      now = gathered(tick, outcome, before, unbroken || channel != null);
    } else if (channel != null && client != null && !client.wholeOutcomes) {
      now = before;
    } else {
      now = notGathered(tick, before, unbroken || channel != null);
    }
    standing.set(tick, now);
  }

  /** Whether later frames can change it only by naming it. */
  boolean isSettled(int tick) {
    return passedAt < 0 && standing.at(tick, Standing.UNKNOWN).presence == Presence.UNKNOWN;
  }

  private Standing stated(int tick, FrameRecord.Channel channel) {
    openUntil =
        channel.presence() != Presence.HAS
            ? 0
            : channel.closesAt() == 0 ? Long.MAX_VALUE : Math.max(tick, channel.closesAt());
    if (channel.presence() != Presence.HAS) {
      passedAt = -1;
    }
    return switch (channel.presence()) {
      case HAS ->
          Boolean.FALSE.equals(standing.at(tick - 1, Standing.UNKNOWN).holds)
                  && channel.lastSent() < standing.since(tick - 1)
              ? Standing.STALE
              : Standing.HAS;
      case DORMANT -> Standing.DORMANT;
      case LACKS -> Standing.LACKS;
      default -> Standing.UNKNOWN;
    };
  }

  private Standing gathered(
      int tick, FrameRecord.Outcome outcome, Standing before, boolean follows) {
    boolean open = isOpen(tick, before);
    boolean lacks = follows && before == Standing.LACKS && isAlwaysListed(tick);
    return switch (outcome.reason()) {
      case SENT -> passed(tick);
      // The count is of the frames since the last send, so it is the frame number if there was
      // none.
      case STARVED ->
          open
              ? passed(tick)
              : lacks || outcome.waited() >= tick ? Standing.LACKS : Standing.UNKNOWN;
      case NOT_DUE -> {
        // Only a send makes an actor wait for its period, and its channel outlasts that period.
        openUntil = Math.max(openUntil, tick + 1L);
        passedAt = passedAt < 0 ? -1 : tick;
        yield before == Standing.STALE ? before : Standing.HAS;
      }
      default -> {
        passedAt = -1;
        yield outcome.reason() == Reason.DORMANT
            ? Standing.DORMANT
            : open ? Standing.STALE : lacks ? Standing.LACKS : Standing.UNSENT;
      }
    };
  }

  private Standing notGathered(int tick, Standing before, boolean unbroken) {
    if (isOpen(tick, before)) {
      return before;
    }
    if (!unbroken || actor.sentUnlisted) {
      passedAt = -1;
      return Standing.UNKNOWN;
    }
    if (before == Standing.LACKS && !isAlwaysListed(tick)) {
      return Standing.UNSENT;
    }
    if (before == Standing.LACKS || before == Standing.DORMANT || before == Standing.UNSENT) {
      return before;
    }
    FrameRecord.Settings settings = actor.settingsAt(tick);
    long patience = settings == null ? Math.max(USUAL_LIFETIME, 2L * longestGap) : lifetime(tick);
    if (before == Standing.STALE || (passedAt >= 0 && tick - passedAt >= patience)) {
      passedAt = -1;
      return Standing.UNSENT;
    }
    return Standing.UNKNOWN;
  }

  /**
   * Whether each send has a row. A dependent's has none, and only actor info shows that an actor is
   * one.
   */
  private boolean isAlwaysListed(int tick) {
    return !actor.sentUnlisted && actor.settingsAt(tick) != null;
  }

  private boolean isOpen(int tick, Standing before) {
    return (before == Standing.HAS || before == Standing.STALE) && tick < openUntil;
  }

  private Standing passed(int tick) {
    longestGap = passedAt < 0 ? longestGap : Math.max(longestGap, tick - passedAt);
    passedAt = tick;
    openUntil = tick + lifetime(tick);
    return Standing.HAS;
  }

  private long lifetime(int tick) {
    FrameRecord.Settings settings = actor.settingsAt(tick);
    if (settings == null) {
      return SHORTEST_LIFETIME;
    }
    return settings.channelTimeout() == 0
        ? Integer.MAX_VALUE
        : (long) settings.period() + settings.channelTimeout() + MARGIN;
  }
}
