package repscope.replication.graph.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.model.world.ActorIdList;
import repscope.replication.graph.NodeContext;

/** One cell of a grid, with its Static, Dynamic and Dormant lists. */
public final class GridCell {
  /** Which of a cell's lists an actor is in. */
  enum ListKind {
    STATIC,
    DYNAMIC,
    /** A dynamic actor of a streaming level, which is in no bucket. */
    DYNAMIC_IN_LEVEL,
    DORMANT
  }

  private final int x;
  private final int y;
  final ActorIdList statics;
  final ActorIdList dormant;
  final ActorIdList inLevels;
  final ActorIdList[] buckets;

  private int size;
  private @Nullable NodeDescription description;

  GridCell(int x, int y, int bucketCount) {
    this.x = x;
    this.y = y;
    statics = new ActorIdList();
    dormant = new ActorIdList();
    inLevels = new ActorIdList();
    buckets = new ActorIdList[bucketCount];
    Arrays.setAll(buckets, i -> new ActorIdList());
  }

  GridCell(GridCell other) {
    x = other.x;
    y = other.y;
    statics = other.statics.copy();
    dormant = other.dormant.copy();
    inLevels = other.inLevels.copy();
    buckets = Arrays.stream(other.buckets).map(ActorIdList::copy).toArray(ActorIdList[]::new);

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

  void add(int id, ListKind listKind) {
    ActorIdList list =
        listKind == ListKind.STATIC ? statics : listKind == ListKind.DORMANT ? dormant : inLevels;
    if (listKind == ListKind.DYNAMIC) {
      list = buckets[0];
      for (ActorIdList bucket : buckets) {
        if (bucket.size() < list.size()) {
          list = bucket;
        }
      }
    }
    list.add(id);
    changed(1);
  }

  void remove(int id, ListKind listKind) {
    switch (listKind) {
      case STATIC -> statics.remove(id);
      case DORMANT -> dormant.remove(id);
      case DYNAMIC_IN_LEVEL -> inLevels.remove(id);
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

  /** Cached until the cell changes, because a large grid is described for every frame. */
  NodeDescription describe(NodeContext context) {
    if (description == null) {
      List<NodeDescription.Listing> dynamic = new ArrayList<>();
      for (int i = 0; i < buckets.length; i++) {
        dynamic.addAll(context.listing("World Bucket " + (i + 1), buckets[i]));
      }
      dynamic.addAll(context.listing("Streaming levels", inLevels));
      description =
          NodeDescription.group(
              "Cell (" + x + ", " + y + ")",
              NodeDescription.Kind.CELL,
              Stream.of(
                      part("Static", context.listing("World", statics)),
                      part("Dynamic", dynamic),
                      part("Dormant", context.listing("World", dormant)))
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
