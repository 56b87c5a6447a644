package repscope.frame.connection;

import org.jspecify.annotations.Nullable;
import repscope.model.value.RpcKind;
import repscope.util.EnumCodes;

/**
 * Something that happened to an RPC. One call gives an event for each client that it concerns, and
 * another if it is later lost or stops waiting.
 *
 * @param client the receiver, or a server RPC's caller; null if the call concerned none
 * @param detail the cause as a clause, for any fate but a plain send
 * @param cameTooLate whether the client received it when it no longer had a channel to run it on
 */
public record RpcEvent(
    int tick,
    int actorId,
    String actor,
    @Nullable String subobject,
    String name,
    RpcKind kind,
    boolean reliable,
    @Nullable String client,
    Fate fate,
    String detail,
    boolean cameTooLate) {
  /** The name of the server RPC that carries a key press. */
  public static final String KEY_PRESS = "ServerPressKey";

  /** The detail of an unreliable multicast that found no room in its channel's queue. */
  public static final String QUEUE_FULL =
      "two calls of it were already waiting for the actor's next send";

  private static final String TOO_LATE = "it arrived when the client had no live copy to run it on";

  /** What happened. */
  public enum Fate {
    /** Put on the link. */
    SENT,
    /** A server RPC arrived and ran. */
    RAN,
    /** Held until a closing channel can open again. */
    WAITING,
    /** An unreliable multicast that waits for its actor's next ordinary send. */
    QUEUED,
    /** A multicast that was not for this client: it had no channel, and none was opened. */
    NOT_RELEVANT,
    /** Discarded by the sender or the receiver. */
    DROPPED,
    /** Unreliable, and in a packet that the link lost. */
    LOST
  }

  /** A later event of the same call. */
  public RpcEvent then(int now, @Nullable String to, Fate next, String why) {
    return new RpcEvent(now, actorId, actor, subobject, name, kind, reliable, to, next, why, false);
  }

  /** The later event in which the client discarded the call. */
  public RpcEvent thenTooLate(int now, String to) {
    return new RpcEvent(
        now, actorId, actor, subobject, name, kind, reliable, to, Fate.DROPPED, TOO_LATE, true);
  }

  /** Such as "the multicast Shout on Rogue". */
  public String title() {
    return "the "
        + (kind == RpcKind.MULTICAST ? "multicast " : EnumCodes.of(kind) + " RPC ")
        + name
        + " on "
        + actor
        + (subobject == null ? "" : "/" + subobject);
  }

  /** Whether the call is of the kind that waits for its actor's next ordinary send. */
  public boolean isUnreliableMulticast() {
    return kind == RpcKind.MULTICAST && !reliable;
  }

  /** Whether it was dropped because earlier calls filled the queue. */
  public boolean foundQueueFull() {
    return detail.equals(QUEUE_FULL);
  }
}
