package repscope.model.tags;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A dotted name such as {@code State.Invisible}, compared without regard to case. */
public final class GameplayTag implements Comparable<GameplayTag> {
  private final String name;
  private final String key;

  private GameplayTag(String name) {
    this.name = name;
    this.key = name.toLowerCase(Locale.ROOT);
  }

  /**
   * Makes a tag, or throws {@link IllegalArgumentException} with the message from {@link #flaw}.
   */
  public static GameplayTag of(String name) {
    String flaw = flaw(name);
    if (flaw != null) {
      throw new IllegalArgumentException("\"" + name + "\" is not a tag: " + flaw);
    }
    return new GameplayTag(name);
  }

  /** Says why the text cannot be a tag, or returns null if it can. */
  public static @Nullable String flaw(String name) {
    if (name.isEmpty() || name.startsWith(".") || name.endsWith(".") || name.contains("..")) {
      return "it needs a word on each side of every dot, as in State.Invisible";
    }
    if (name.chars()
        .anyMatch(
            c -> (c != ' ' && Character.isSpaceChar(c)) || Character.isISOControl(c) || c == ',')) {
      return "it may not hold commas, tabs or special spaces";
    }
    if (name.startsWith(" ") || name.endsWith(" ") || name.contains(". ") || name.contains(" .")) {
      return "it may not have a space at either end, or beside a dot";
    }
    return null;
  }

  /** The name as it was written. */
  public String name() {
    return name;
  }

  /** Whether this tag is the query or lies under it: {@code A.B} matches {@code A}. */
  public boolean matches(GameplayTag query) {
    return key.startsWith(query.key)
        && (key.length() == query.key.length() || key.charAt(query.key.length()) == '.');
  }

  /** The first of the tags that matches one of the queries, or null. */
  public static @Nullable GameplayTag firstMatch(
      List<GameplayTag> tags, List<GameplayTag> queries) {
    for (GameplayTag tag : tags) {
      for (GameplayTag query : queries) {
        if (tag.matches(query)) {
          return tag;
        }
      }
    }
    return null;
  }

  /** Whether one of the tags, which are in alphabetical order, matches this one as a query. */
  boolean matchesAnyOfSorted(List<GameplayTag> tags) {
    int at = Collections.binarySearch(tags, this);
    if (at >= 0) {
      return true;
    }
    if (~at == tags.size() || !tags.get(~at).key.startsWith(key)) {
      return false;
    }
    // The tags under this one stand together, but not always next to it: "A B" comes before "A.B".
    int first = ~Collections.binarySearch(tags, new GameplayTag(key + "."));
    return first < tags.size() && tags.get(first).matches(this);
  }

  /** Whether one of the tags matches the query. */
  public static boolean anyMatch(List<GameplayTag> tags, GameplayTag query) {
    return firstMatch(tags, List.of(query)) != null;
  }

  @Override
  public int compareTo(GameplayTag other) {
    return key.compareTo(other.key);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameplayTag tag && key.equals(tag.key);
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
