package repscope.analysis.audit;

/**
 * A range of ticks in which a client could learn about an actor that is hidden from it. A note is a
 * range in which it only kept an old copy.
 *
 * @param via the actor that the client received
 */
public record Leak(String client, String actor, String via, int from, int to, Kind kind) {
  /** How the client learned about the actor. */
  public enum Kind {
    /** Another node returned the actor. */
    OTHER_NODE,
    /** Iris keeps it in scope after its inclusion stopped holding it. */
    HYSTERESIS,
    /** Iris lets it in with the actor that it depends on. */
    DEPENDENT,
    /** The graph was swapped for one that does not hide it. */
    GRAPH_SWAPPED,
    /** It received an actor that the hidden one owns. */
    OWNED_ACTOR,
    /** It received an actor that follows the hidden one. */
    FOLLOWER,
    /** An RPC opened a channel, or ran on one that was still open. */
    RPC,
    /** The fast path sent its position, although it was out of range for an ordinary send. */
    FAST_PATH,
    /** The client views from it. */
    VIEW_TARGET,
    /** Its last send after a tear-off, which no node filters. */
    TEAR_OFF,
    /** It still stands where the copy that the client loaded with the map does. */
    FROM_MAP,
    /** Not a leak: it keeps a copy from before, and learns nothing new. */
    STALE_COPY
  }

  public boolean isNote() {
    return kind == Kind.STALE_COPY;
  }

  /** The ticks, as in "ticks 10 to 99". */
  public String when() {
    return from == to ? "tick " + from : "ticks " + from + " to " + to;
  }

  /** What happened, as a sentence without the ticks. */
  public String sentence() {
    String tie = via.equals(actor) ? "" : ", tied to the hidden " + actor + ",";
    String what =
        switch (kind) {
          case OTHER_NODE -> "receives the hidden " + actor + " through another node";
          case HYSTERESIS ->
              "receives the hidden "
                  + actor
                  + " through hysteresis, although no inclusion holds it any more";
          case DEPENDENT -> "receives the hidden " + actor + " with the actor that it depends on";

          case GRAPH_SWAPPED ->
              "receives "
                  + actor
                  + ", which the scene's own graph hides, since the graph was swapped";
          case OWNED_ACTOR -> "receives " + via + ", which the hidden " + actor + " owns";
          case FOLLOWER ->
              "receives %s, which follows the hidden %s and so gives away its place"
                  .formatted(via, actor);
          case RPC -> "receives the hidden " + actor + " through an RPC";
          case FAST_PATH ->
              "receives the position of the hidden " + actor + " through the fast path";
          case VIEW_TARGET -> "receives the hidden " + actor + " as its view target";
          case TEAR_OFF ->
              "receives the hidden "
                  + actor
                  + " in its last send, because a torn-off actor is no longer filtered";
          case FROM_MAP -> "has the hidden " + actor + " from the map, and it still stands there";
          case STALE_COPY -> "keeps an old copy of " + via + tie + " and learns nothing new";
        };
    return client + " " + what + ".";
  }

  Leak until(int tick) {
    return new Leak(client, actor, via, from, tick, kind);
  }
}
