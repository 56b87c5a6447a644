package repscope.replication.iris;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;
import repscope.model.world.ActorIdList;

/** The spatial filter's index. Each actor is in every cell that its cull distance reaches. */
final class SpatialCells {
  /** An actor that reaches more cells is tested against every viewer instead. */
  private static final int MOST_CELLS = 64;

  private static final ActorIdList EMPTY = new ActorIdList();

  private record Block(int minX, int minY, int maxX, int maxY) {
    boolean hasCell(int x, int y) {
      return !isWide() && x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    boolean isWide() {
      return (maxX - (double) minX + 1) * (maxY - (double) minY + 1) > MOST_CELLS;
    }
  }

  private final double size;
  private final Long2ObjectOpenHashMap<ActorIdList> cells = new Long2ObjectOpenHashMap<>();
  private final ActorIdList wide;
  private @Nullable Block[] blocks = {};

  /** How many times an actor has entered or left a cell. */
  long moves;

  SpatialCells(double size) {
    this.size = size;
    wide = new ActorIdList();
  }

  SpatialCells(SpatialCells other) {
    size = other.size;
    moves = other.moves;
    wide = other.wide.copy();
    blocks = other.blocks.clone();
    other
        .cells
        .long2ObjectEntrySet()
        .fastForEach(cell -> cells.put(cell.getLongKey(), cell.getValue().copy()));
  }

  /** The lists that together have every actor that may be in range of the point. */
  List<ActorIdList> around(Vec point) {
    return List.of(cells.getOrDefault(key(cell(point.x()), cell(point.y())), EMPTY), wide);
  }

  void put(int actor, double x, double y, double cull) {
    if (actor >= blocks.length) {
      blocks = Arrays.copyOf(blocks, actor + (actor >> 1) + 16);
    }
    Block block = new Block(cell(x - cull), cell(y - cull), cell(x + cull), cell(y + cull));
    Block old = blocks[actor];
    if (!block.equals(old)) {
      blocks[actor] = block;
      forEachList(old, block, list -> list.remove(actor));
      forEachList(block, old, list -> list.add(actor));
    }
  }

  void remove(int actor) {
    Block block = actor < blocks.length ? blocks[actor] : null;
    if (block != null) {
      forEachList(block, null, list -> list.remove(actor));
      blocks[actor] = null;
    }
  }

  /** Changes the lists of one block that another does not have. */
  private void forEachList(
      @Nullable Block block, @Nullable Block except, Consumer<ActorIdList> change) {
    if (block == null) {
      return;
    }
    if (block.isWide()) {
      if (except == null || !except.isWide()) {
        change.accept(wide);
      }
      return;
    }
    for (int x = block.minX; x <= block.maxX; x++) {
      for (int y = block.minY; y <= block.maxY; y++) {
        if (except != null && except.hasCell(x, y)) {
          continue;
        }
        moves++;
        ActorIdList list = cells.computeIfAbsent(key(x, y), (long absent) -> new ActorIdList());
        change.accept(list);
        if (list.isEmpty()) {
          cells.remove(key(x, y));
        }
      }
    }
  }

  private int cell(double coordinate) {
    return (int) Math.floor(coordinate / size);
  }

  private static long key(int x, int y) {
    return ((long) x << 32) | Integer.toUnsignedLong(y);
  }
}
