package repscope.model.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;

/**
 * Sends the actors that match to nodes. With a class and a flag both must match; with neither,
 * every actor does.
 *
 * @param to node names; none means that the actor is routed nowhere
 */
public record RouteDef(@Nullable String className, @Nullable Flag flag, List<String> to, Mode as) {
  /** A trait that a route can ask for. */
  public enum Flag {
    ALWAYS_RELEVANT,
    ONLY_RELEVANT_TO_OWNER,
    USE_OWNER_RELEVANCY,
    OWNED
  }

  /** How a grid keeps an actor. */
  public enum Mode {
    STATIC,
    DYNAMIC,
    DORMANCY
  }

  /** Whether an actor of this class, with or without an owner, takes this route. */
  public boolean matches(ActorClass type, boolean hasOwner) {
    if (className != null && !type.isA(className)) {
      return false;
    }
    return flag == null
        || switch (flag) {
          case ALWAYS_RELEVANT -> type.alwaysRelevant();
          case ONLY_RELEVANT_TO_OWNER -> type.onlyRelevantToOwner();
          case USE_OWNER_RELEVANCY -> type.useOwnerRelevancy();
          case OWNED -> hasOwner;
        };
  }
}
