package repscope.unreal.why;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import repscope.unreal.dump.DumpLists;
import repscope.util.Names;

/** Finds a typed actor name among the names of a log. */
public final class LoggedNames {
  private static final int MOST_SUGGESTED = 5;
  private final String typed;
  private final Set<String> similar = new LinkedHashSet<>();
  private boolean found;

  public LoggedNames(String typed) {
    this.typed = typed;
  }

  /** Looks through more names. */
  public void search(Collection<String> names) {
    for (String name : names) {
      if (found) {
        return;
      }
      if (Names.same(name, typed)) {
        found = true;
      } else if (similar.size() <= MOST_SUGGESTED && isLike(name)) {
        similar.add(name);
      }
    }
  }

  public boolean isFound() {
    return found;
  }

  /** As in {@code did you mean Musket_0?}. Null if the name was found, or none is like it. */
  public @Nullable String suggestion() {
    if (found || similar.isEmpty()) {
      return null;
    }
    String names = similar.stream().limit(MOST_SUGGESTED).collect(Collectors.joining(" or "));
    return "did you mean "
        + names
        + (similar.size() > MOST_SUGGESTED ? " or another like them?" : "?");
  }

  /**
   * Whether the typed name is a part of this one, or a mistyping. Another serial number of one
   * class is another actor.
   */
  private boolean isLike(String name) {
    String word = Names.key(typed);
    String stem = Names.key(DumpLists.stem(name));
    String typedStem = DumpLists.stem(word);
    if (stem.equals(typedStem) && !typedStem.equals(word)) {
      return false;
    }
    return Names.key(name).contains(word)
        || new LevenshteinDistance(typedStem.length() > 5 ? 2 : typedStem.length() > 3 ? 1 : 0)
                .apply(typedStem, stem)
            >= 0;
  }
}
