package repscope.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.world.IdList;

/** One cell of a grid, with its Static, Dynamic and Dormant lists. */
public final class GridCell {
  /** Which of a cell's lists an actor is in. */
  enum Shelf {
    STATIC,
    DYNAMIC,
    DORMANT
  }

  private final int x;
  private final int y;
  final IdList statics;
  final IdList dormant;
  final IdList[] buckets;

  private int size;
  private @Nullable NodeDescription description;

  GridCell(int x, int y, int bucketCount) {
    this.x = x;
    this.y = y;
    statics = new IdList();
    dormant = new IdList();
    buckets = new IdList[bucketCount];
    Arrays.setAll(buckets, i -> new IdList());
  }

  GridCell(GridCell other) {
    x = other.x;
    y = other.y;
    statics = other.statics.copy();
    dormant = other.dormant.copy();
    buckets = Arrays.stream(other.buckets).map(IdList::copy).toArray(IdList[]::new);

    size = other.size;
  }

  public int x() {
    return x;
  }

  public int y() {
    return y;
  }

  /** How many actors are in its lists. */
  public int size() {
    return size;
  }

  /** A key that sorts cells by column, then row. */
  static long key(int x, int y) {
    return ((long) x << 32) | y;
  }

  void add(int id, Shelf shelf) {
    IdList list = shelf == Shelf.STATIC ? statics : dormant;
    if (shelf == Shelf.DYNAMIC) {
      list = buckets[0];
      for (IdList bucket : buckets) {
        if (bucket.size() < list.size()) {
          list = bucket;
        }
      }
    }
    list.add(id);
    changed(1);
  }

  void remove(int id, Shelf shelf) {
    switch (shelf) {
      case STATIC -> statics.remove(id);
      case DORMANT -> dormant.remove(id);
      case DYNAMIC -> buckets[bucketOf(id)].remove(id);
    }
    changed(-1);
  }

  /** The index of the bucket that holds a dynamic actor. */
  int bucketOf(int id) {
    int bucket = 0;
    while (!buckets[bucket].contains(id)) {
      bucket++;
    }
    return bucket;
  }

  /** Kept until the cell changes, since a large grid is described for every frame. */
  NodeDescription describe(Scope scope) {
    if (description == null) {
      List<NodeDescription.Listing> dynamic = new ArrayList<>();
      for (int i = 0; i < buckets.length; i++) {
        dynamic.addAll(scope.listing("World Bucket " + (i + 1), buckets[i]));
      }
      description =
          NodeDescription.group(
              "Cell (" + x + ", " + y + ")",
              NodeDescription.Kind.PART,
              Stream.of(
                      part("Static", scope.listing("World", statics)),
                      part("Dynamic", dynamic),
                      part("Dormant", scope.listing("World", dormant)))
                  .filter(part -> !part.lists().isEmpty())
                  .toList());
    }
    return description;
  }

  private static NodeDescription part(String name, List<NodeDescription.Listing> lists) {
    return new NodeDescription(
        name, NodeDescription.Kind.PART, null, List.copyOf(lists), List.of(), List.of());
  }

  private void changed(int by) {
    size += by;
    description = null;
  }
}
