package repscope.analysis.lanes;

import org.jspecify.annotations.Nullable;

/** A row of the timeline: an actor, a client, or what that client has of that actor. */
public record Lane(@Nullable String client, @Nullable String actor) {
  public boolean isPair() {
    return client != null && actor != null;
  }
}
