package repscope.replication.iris;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One connection's entries, in the order of spawning: the actors in its scope, and those that
 * lately were or may be.
 */
final class Scope {
  /** The distances that the spatial filter tested in this tick. */
  int checks;

  // What the channels were last compared with.
  int relationsRevision = -1;
  List<String> netGroups = List.of();
  private final Int2ObjectOpenHashMap<ScopeEntry> added = new Int2ObjectOpenHashMap<>();
  private ScopeEntry[] entries = {};
  private int[] ids = {};
  private int size;
  private int cursor;

  int size() {
    return size;
  }

  ScopeEntry get(int index) {
    return entries[index];
  }

  @Nullable ScopeEntry find(int actor) {
    int at = Arrays.binarySearch(ids, 0, size, actor);
    return at >= 0 ? entries[at] : added.get(actor);
  }

  /**
   * The actor's entry. It is fastest for actors in order. A new one is listed only after {@link
   * #settle}.
   */
  ScopeEntry obtain(int actor) {
    if (cursor >= size || ids[cursor] != actor) {
      int at = Arrays.binarySearch(ids, 0, size, actor);
      if (at < 0) {
        return added.computeIfAbsent(actor, ScopeEntry::new);
      }
      cursor = at;
    }
    return entries[cursor++];
  }

  /** Merges the new entries into the order. */
  void settle() {
    if (added.isEmpty()) {
      return;
    }
    int[] fresh = added.keySet().toIntArray();
    Arrays.sort(fresh);
    int old = size - 1;
    size += fresh.length;
    if (size > ids.length) {
      ids = Arrays.copyOf(ids, size + (size >> 2));
      entries = Arrays.copyOf(entries, ids.length);
    }
    for (int to = size - 1, next = fresh.length - 1; next >= 0; to--) {
      entries[to] = old >= 0 && ids[old] > fresh[next] ? entries[old--] : added.get(fresh[next--]);
      ids[to] = entries[to].actor;
    }
    added.clear();
    added.trim();
  }

  void removeIf(Predicate<ScopeEntry> test) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (!test.test(entries[i])) {
        if (kept < i) {
          entries[kept] = entries[i];
          ids[kept] = ids[i];
        }
        kept++;
      }
    }
    size = kept;
  }

  Scope copy() {
    Scope copy = new Scope();
    copy.entries = Arrays.stream(entries, 0, size).map(ScopeEntry::copy).toArray(ScopeEntry[]::new);
    copy.ids = Arrays.copyOf(ids, size);
    copy.size = size;
    return copy;
  }
}
