package repscope.analysis.breakpoints;

import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;
import repscope.util.Names;

/**
 * Something to pause at. A null filter matches anything, and one that the kind has no use for is
 * ignored.
 *
 * @param tag matches the tags under it too
 */
public record Breakpoint(
    Kind kind, @Nullable String client, @Nullable String actor, @Nullable GameplayTag tag) {
  /** What happens. */
  public enum Kind {
    GAINS("A client gains an actor"),
    LOSES("A client loses an actor"),
    TAG_CHANGES("A tag changes"),
    RPC_DROPPED("An RPC is dropped"),
    LINK_STARVES("A link starves"),
    LEAK("A leak appears"),
    PROBLEM("A problem appears");

    private final String title;

    Kind(String title) {
      this.title = title;
    }

    public boolean takesClient() {
      return this != TAG_CHANGES;
    }

    public boolean takesActor() {
      return this != LINK_STARVES;
    }

    @Override
    public String toString() {
      return title;
    }
  }

  /** Such as "Blue loses Rogue". */
  public String title() {
    String who = client == null ? "Any client" : client;
    String what = actor == null ? "any actor" : actor;
    String about = phrase(" on ", actor) + phrase(" for ", client);
    return switch (kind) {
      case GAINS -> who + " gains " + what;
      case LOSES -> who + " loses " + what;
      case TAG_CHANGES -> (tag == null ? "Any tag" : tag.name()) + " changes on " + what;
      case RPC_DROPPED -> "An RPC" + about + " is dropped";
      case LINK_STARVES ->
          client == null ? "Any link starves" : "The link to " + client + " starves";
      case LEAK -> "A leak" + phrase(" of ", actor) + phrase(" to ", client) + " appears";
      case PROBLEM -> "A problem" + about + " appears";
    };
  }

  boolean matches(TickEvent event) {
    return kind == event.kind()
        && (client == null || !kind.takesClient() || Names.same(client, event.client()))
        && (actor == null || !kind.takesActor() || Names.same(actor, event.actor()))
        && (tag == null || event.tag() == null || event.tag().matches(tag));
  }

  private static String phrase(String preposition, @Nullable String name) {
    return name == null ? "" : preposition + name;
  }
}
