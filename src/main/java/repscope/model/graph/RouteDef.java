package repscope.model.graph;

import static repscope.model.format.Field.optional;
import static repscope.model.format.FieldType.listOf;
import static repscope.model.format.FieldType.word;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.format.Field;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;

/**
 * Sends the actors that match to nodes. With a class and a flag both must match; with neither,
 * every actor does.
 */
public record RouteDef(@Nullable String className, @Nullable Flag flag, List<String> to, Mode as) {

  public static final Shape SHAPE =
      Shape.of(
          RouteDef.class,
          "route",
          "a route",
          optional("class", NameRole.CLASS, "Matches this class and its subclasses.")
              .defaultMeans("any")
              .storedIn("className"),
          optional(
                  "flag",
                  word("flag", Flag.values()),
                  "Matches actors with this flag. With a class, both must match.")
              .defaultMeans("any"),
          optional("to", listOf(NameRole.NODE), "The nodes that get the actor.")
              .defaultMeans("nowhere")
              .with(Field.Trait.ALWAYS_WRITTEN),
          optional("as", word("route mode", Mode.values()), "How a grid keeps the actor.")
              .orElse(Mode.DYNAMIC));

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
