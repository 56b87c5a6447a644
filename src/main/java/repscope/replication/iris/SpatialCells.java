package repscope.replication.iris;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.BitSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;
import repscope.model.world.ActorIdList;

/** The spatial filter's index. Each actor is in every cell that its cull distance reaches. */
final class SpatialCells {
  /** An actor that reaches more cells is tested against every viewer instead. */
  private static final int MOST_CELLS = 64;

  private static final Cell EMPTY = new Cell(new ActorIdList(), new ActorIdList());

  /**
   * @param resting the dormant actors. The list's revision changes whenever one of them is put
   *     again.
   */
  record Cell(ActorIdList awake, ActorIdList resting) {}

  private record Block(int minX, int minY, int maxX, int maxY) {
    boolean hasCell(int x, int y) {
      return !isWide() && x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    boolean isWide() {
      return (maxX - (double) minX + 1) * (maxY - (double) minY + 1) > MOST_CELLS;
    }
  }

  /** The actors that are in no cell, and may be in range anywhere. */
  final ActorIdList wide;

  private final double size;
  private final Long2ObjectOpenHashMap<Cell> cells = new Long2ObjectOpenHashMap<>();
  private final BitSet present = new BitSet();
  private final BitSet resting = new BitSet();

  /** For each actor that is present: the four numbers of its block. */
  private int[] blocks = {};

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
    present.or(other.present);
    resting.or(other.resting);
    other.cells.forEach(
        (key, cell) -> cells.put((long) key, new Cell(cell.awake.copy(), cell.resting.copy())));
  }

  /** The cell that, with {@link #wide}, has every actor that may be in range of the point. */
  Cell at(Vec point) {
    return cells.getOrDefault(key(cell(point.x()), cell(point.y())), EMPTY);
  }

  void put(int actor, double x, double y, double cull, boolean dormant) {
    int minX = cell(x - cull);
    int minY = cell(y - cull);
    int maxX = cell(x + cull);
    int maxY = cell(y + cull);
    setResting(actor, false);
    int at = actor * 4;
    if (!present.get(actor)
        || blocks[at] != minX
        || blocks[at + 1] != minY
        || blocks[at + 2] != maxX
        || blocks[at + 3] != maxY) {
      move(actor, new Block(minX, minY, maxX, maxY));
    }
    setResting(actor, dormant);
  }

  void remove(int actor) {
    if (present.get(actor)) {
      setResting(actor, false);
      forEachList(blockOf(actor), null, list -> list.remove(actor));
      present.clear(actor);
    }
  }

  private Block blockOf(int actor) {
    return new Block(
        blocks[actor * 4], blocks[actor * 4 + 1], blocks[actor * 4 + 2], blocks[actor * 4 + 3]);
  }

  private void move(int actor, Block block) {
    Block old = present.get(actor) ? blockOf(actor) : null;
    forEachList(old, block, list -> list.remove(actor));
    forEachList(block, old, list -> list.add(actor));
    present.set(actor);
    blocks = IntArrays.grow(blocks, actor * 4 + 4);
    blocks[actor * 4] = block.minX;
    blocks[actor * 4 + 1] = block.minY;
    blocks[actor * 4 + 2] = block.maxX;
    blocks[actor * 4 + 3] = block.maxY;
  }

  /** Moves the actor between the two lists of each of its cells. */
  private void setResting(int actor, boolean rests) {
    if (resting.get(actor) == rests) {
      return;
    }
    resting.set(actor, rests);
    Block block = blockOf(actor);
    for (int x = block.minX; !block.isWide() && x <= block.maxX; x++) {
      for (int y = block.minY; y <= block.maxY; y++) {
        Cell cell = cells.get(key(x, y));
        (rests ? cell.awake : cell.resting).remove(actor);
        (rests ? cell.resting : cell.awake).add(actor);
      }
    }
  }

  /** Changes the lists of awake actors that one block has and another does not. */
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
        Cell cell =
            cells.computeIfAbsent(
                key(x, y), (long absent) -> new Cell(new ActorIdList(), new ActorIdList()));
        change.accept(cell.awake);
        if (cell.awake.isEmpty() && cell.resting.isEmpty()) {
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
