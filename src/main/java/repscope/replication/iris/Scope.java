package repscope.replication.iris;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import repscope.model.world.ActorIdList;

/**
 * One connection's entries, in the order of spawning: the actors in its scope, and those that
 * lately were or may be.
 *
 * <p>Most actors in scope are dormant, sent and in range. Those entries are parked: {@link #get}
 * leaves them out, so a tick does not visit them. {@link #obtain} lists one again.
 */
final class Scope {
  /** The distances that the spatial filter tested in this tick. */
  int checks;

  // What the channels were last compared with.
  int relationsRevision = -1;
  List<String> netGroups = List.of();

  /** The latest tick whose filter step is over. A parked entry was in range and allowed in it. */
  int filteredAt;

  final RestingRanges restingRanges = new RestingRanges();
  final ActorIdList parkedIds = new ActorIdList();

  private final Int2ObjectOpenHashMap<ScopeEntry> parked = new Int2ObjectOpenHashMap<>();

  /** The actors whose {@link ScopeEntry#staysInRange} is set. */
  private final IntOpenHashSet staying = new IntOpenHashSet();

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
    return at >= 0 ? entries[at] : parked.getOrDefault(actor, added.get(actor));
  }

  /**
   * The actor's entry. It is fastest for actors in order. A new one is listed only after {@link
   * #settle}.
   */
  ScopeEntry obtain(int actor) {
    if (cursor >= size || ids[cursor] != actor) {
      int at = Arrays.binarySearch(ids, 0, size, actor);
      if (at < 0) {
        return added.computeIfAbsent(actor, this::unparkOrCreate);
      }
      cursor = at;
    }
    return entries[cursor++];
  }

  /** As {@link #obtain}, for an entry that is about to change, or null if the actor has none. */
  @Nullable ScopeEntry findToChange(int actor) {
    return find(actor) == null ? null : obtain(actor);
  }

  void setStaysInRange(int actor, boolean stays) {
    if (stays ? staying.add(actor) : staying.remove(actor)) {
      obtain(actor).staysInRange = stays;
    }
  }

  /** Clears every entry's {@link ScopeEntry#staysInRange}, so that none is parked. */
  void forgetRanges() {
    staying.forEach(actor -> obtain(actor).staysInRange = false);
    staying.clear();
  }

  /** Parks the entries that pass the test. */
  void parkIf(Predicate<ScopeEntry> test) {
    removeIf(
        entry -> {
          boolean parks = test.test(entry);
          if (parks) {
            parked.put(entry.actor, entry);
            parkedIds.add(entry.actor);
          }
          return parks;
        });
  }

  /** Merges the new entries into the order. */
  void settle() {
    if (added.isEmpty()) {
      return;
    }
    int[] fresh = added.keySet().toIntArray();
    Arrays.sort(fresh);
    int old = size;
    size += fresh.length;
    if (size > ids.length) {
      ids = Arrays.copyOf(ids, size + (size >> 2));
      entries = Arrays.copyOf(entries, ids.length);
    }
    for (int next = fresh.length - 1; next >= 0; next--) {
      int at = ~Arrays.binarySearch(ids, 0, old, fresh[next]);
      move(at, at + next + 1, old - at);
      entries[at + next] = added.get(fresh[next]);
      ids[at + next] = fresh[next];
      old = at;
    }
    added.clear();
    added.trim();
  }

  void removeIf(Predicate<ScopeEntry> test) {
    int kept = 0;
    int from = 0;
    for (int i = 0; i <= size; i++) {
      if (i == size || test.test(entries[i])) {
        move(from, kept, i - from);
        kept += i - from;
        from = i + 1;
      }
    }
    size = kept;
  }

  Scope copy() {
    Scope copy = new Scope();
    copy.entries = Arrays.stream(entries, 0, size).map(ScopeEntry::copy).toArray(ScopeEntry[]::new);
    copy.ids = Arrays.copyOf(ids, size);
    copy.size = size;
    parked.values().forEach(entry -> copy.added.put(entry.actor, upToDate(entry.copy())));
    copy.settle();
    return copy;
  }

  private ScopeEntry unparkOrCreate(int actor) {
    ScopeEntry entry = parked.remove(actor);
    if (entry == null) {
      return new ScopeEntry(actor);
    }
    parkedIds.remove(actor);
    return upToDate(entry);
  }

  private ScopeEntry upToDate(ScopeEntry parkedEntry) {
    parkedEntry.lastInRange = filteredAt;
    parkedEntry.lastAllowed = filteredAt;
    return parkedEntry;
  }

  /**
   * Moves a run of entries at once. Storing them one by one makes work for the garbage collector.
   */
  private void move(int from, int to, int count) {
    if (from != to) {
      System.arraycopy(entries, from, entries, to, count);
      System.arraycopy(ids, from, ids, to, count);
    }
  }

  /**
   * Makes the listed entries anew, so that they lie in order in memory. Old ones become scattered.
   */
  void defragment() {
    ScopeEntry[] fresh = new ScopeEntry[entries.length];
    for (int i = 0; i < size; i++) {
      fresh[i] = entries[i].copy();
      fresh[i].staysInRange = entries[i].staysInRange;
    }
    entries = fresh;
  }
}
