package repscope.model.world;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** A set of actor ids in the order of spawning. Copies share one array until either changes. */
public final class ActorIdList {
  private static final int[] NONE = {};

  private int[] ids = NONE;
  private int size;
  private boolean shared;
  private int revision;

  public int size() {
    return size;
  }

  /** Changes whenever this list does. */
  public int revision() {
    return revision;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public int get(int index) {
    return ids[index];
  }

  /** The backing array, valid up to {@link #size} and until the next change. Read it only. */
  public int[] array() {
    return ids;
  }

  /** The id's index or, as in {@link Arrays#binarySearch}, its complemented insertion point. */
  public int indexOf(int id) {
    return Arrays.binarySearch(ids, 0, size, id);
  }

  public boolean contains(int id) {
    return indexOf(id) >= 0;
  }

  public void add(int id) {
    int at = size == 0 || ids[size - 1] < id ? size : ~indexOf(id);
    if (at < 0) {
      return;
    }
    if (shared || size == ids.length) {
      own(size + (size >> 2) + 4);
    }
    System.arraycopy(ids, at, ids, at + 1, size - at);
    ids[at] = id;
    size++;
    revision++;
  }

  /** Returns whether the id was here. */
  public boolean remove(int id) {
    int at = indexOf(id);
    if (at < 0) {
      return false;
    }
    if (shared) {
      own(size + 4);
    }
    System.arraycopy(ids, at + 1, ids, at, --size - at);
    revision++;
    return true;
  }

  /** Removes the ids that pass the test, which is given each id once and in order. */
  public void removeIf(IntPredicate test) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int id = ids[i];
      if (!test.test(id)) {
        if (kept < i) {
          ids[kept] = id;
        }
        kept++;
      } else if (shared) {
        own(size);
      }
    }
    revision += kept < size ? 1 : 0;
    size = kept;
  }

  public int[] toArray() {
    return Arrays.copyOf(ids, size);
  }

  /** A list of the same ids, in constant time. */
  public ActorIdList copy() {
    ActorIdList copy = new ActorIdList();
    copy.ids = ids;
    copy.size = size;
    copy.shared = true;
    shared = true;
    return copy;
  }

  private void own(int capacity) {
    ids = Arrays.copyOf(ids, capacity);
    shared = false;
  }
}
