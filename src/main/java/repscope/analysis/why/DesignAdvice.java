package repscope.analysis.why;

import repscope.frame.Phrase;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Cause;
import repscope.frame.decision.Presence;
import repscope.model.value.RpcKind;

/** What to change in the game itself, where no command can make the change. */
final class DesignAdvice {
  private DesignAdvice() {}

  /** For a multicast that the client missed; empty for any other call. */
  static String onCall(RpcEvent call, Cause cause) {
    String who =
        switch (cause) {
          case NOT_RELEVANT ->
              "a client that was out of range, or for which the actor was not relevant, never hears the call";
          case OUT_OF_SCOPE, EXCLUDED ->
              "a client that did not have the actor in scope never hears the call, even a reliable one";

          case NOT_CONNECTED -> "a client that joins later never hears the call";
          case DROPPED, LOST -> "a call that a client missed is never made again";
          default -> "";
        };
    return call.kind() != RpcKind.MULTICAST || who.isEmpty()
        ? ""
        : "Lasting state belongs in a replicated property, not in a multicast: " + who + ".";
  }

  /** For a copy that the client should not have; empty if the server can take it away. */
  static String onCopy(AnswerContext facts) {
    Presence presence = facts.now.presence;
    if (presence == Presence.TORN_OFF) {
      return "The server cannot remove a torn-off copy. The client must destroy it, for example with a life span.";
    }
    if (presence == Presence.LACKS || facts.now.decision == null) {
      return "";
    }
    if (facts.subject().def().placed()) {
      return "A client keeps a placed actor as long as it has its level. Spawn the actor instead of placing it.";
    }
    return facts.decision().dormantOnConnection() ? facts.say(Phrase.DORMANT_COPY_STAYS) : "";
  }
}
