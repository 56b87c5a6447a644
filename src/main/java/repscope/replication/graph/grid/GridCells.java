package repscope.replication.graph.grid;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.GridGeometry;

/** A grid's cells, and the block of them that each actor is in. Empty cells are not kept. */
final class GridCells {
  // Limits on all actors together, beyond which a grid would exhaust the memory.

  private static final long MOST_ENTRIES = 50_000_000;
  private static final int MOST_LISTS = 6_000_000;

  // Tighter limits for actors with large blocks, a few of which would stall the run.
  private static final int LARGE_BLOCK = 1_000;
  private static final long MOST_ENTRIES_OF_LARGE = 4_000_000;
  private static final int MOST_CELLS_FOR_LARGE = 200_000;

  private final int buckets;
  private final Long2ObjectOpenHashMap<GridCell> cells = new Long2ObjectOpenHashMap<>();
  private GridGeometry.@Nullable Block[] blocks = new GridGeometry.Block[16];
  private GridCell.@Nullable ListKind[] listKinds = new GridCell.ListKind[16];
  private long entries;
  private long entriesOfLarge;

  /** How many times an actor has entered or left a cell. */
  long moves;

  private @Nullable List<GridCell> sorted;

  GridCells(int buckets) {
    this.buckets = buckets;
  }

  GridCells(GridCells other) {
    buckets = other.buckets;
    other.sorted().forEach(cell -> cells.put(GridCell.key(cell.x(), cell.y()), new GridCell(cell)));
    blocks = other.blocks.clone();
    listKinds = other.listKinds.clone();
    entries = other.entries;
    entriesOfLarge = other.entriesOfLarge;
    moves = other.moves;
  }

  @Nullable GridCell at(int x, int y) {
    return cells.get(GridCell.key(x, y));
  }

  GridGeometry.@Nullable Block blockOf(int id) {
    return id < blocks.length ? blocks[id] : null;
  }

  /** The list that the actor is in, or null if it is not in this grid. */
  GridCell.@Nullable ListKind listKindOf(int id) {
    return id < listKinds.length ? listKinds[id] : null;
  }

  /** One more than the highest id that may be in this grid. */
  int idLimit() {
    return listKinds.length;
  }

  /** By column, then row. */
  List<GridCell> sorted() {
    if (sorted == null) {
      sorted =
          cells.values().stream()
              .sorted(Comparator.comparingInt(GridCell::x).thenComparingInt(GridCell::y))
              .toList();
    }
    return sorted;
  }

  /**
   * Puts a new actor in a block; returns false, leaving it in no cell, if that is past the limits.
   */
  boolean add(int id, GridGeometry.Block block, GridCell.ListKind listKind) {
    if (id >= blocks.length) {
      blocks = Arrays.copyOf(blocks, id + (id >> 2) + 16);
      listKinds = Arrays.copyOf(listKinds, blocks.length);
    }
    listKinds[id] = listKind;
    if (block.isTooWide()
        || (cellsIfLarge(block) > 0
            && (entriesOfLarge + block.cells() > MOST_ENTRIES_OF_LARGE
                || cells.size() + block.cells() > MOST_CELLS_FOR_LARGE))
        || entries + block.cells() > MOST_ENTRIES
        || (cells.size() + block.cells()) * (buckets + 2) > MOST_LISTS) {
      return false;
    }
    move(id, block);
    return true;
  }

  void remove(int id) {
    if (listKindOf(id) != null) {
      move(id, null);
      listKinds[id] = null;
    }
  }

  /** Moves an actor. In the cells that it stays in, it keeps its bucket. */
  void move(int id, GridGeometry.@Nullable Block to) {
    GridGeometry.Block from = blocks[id];
    GridCell.ListKind listKind = requireNonNull(listKinds[id]);
    visit(from, to, id, listKind, false);
    visit(to, from, id, listKind, true);
    blocks[id] = to;
    entriesOfLarge += cellsIfLarge(to) - cellsIfLarge(from);
  }

  private static long cellsIfLarge(GridGeometry.@Nullable Block block) {
    return block != null && block.cells() > LARGE_BLOCK ? block.cells() : 0;
  }

  private void visit(
      GridGeometry.@Nullable Block block,
      GridGeometry.@Nullable Block except,
      int id,
      GridCell.ListKind listKind,
      boolean enter) {
    if (block == null) {
      return;
    }
    for (int x = block.minX(); x <= block.maxX(); x++) {
      for (int y = block.minY(); y <= block.maxY(); y++) {
        if (except == null || !except.contains(x, y)) {
          if (enter) {
            enter(x, y, id, listKind);
          } else {
            leave(x, y, id, listKind);
          }
        }
      }
    }
  }

  private void enter(int x, int y, int id, GridCell.ListKind listKind) {
    GridCell cell = at(x, y);
    if (cell == null) {
      cell = new GridCell(x, y, buckets);
      cells.put(GridCell.key(x, y), cell);
      sorted = null;
    }
    cell.add(id, listKind);
    entries++;
    moves++;
  }

  private void leave(int x, int y, int id, GridCell.ListKind listKind) {
    GridCell cell = requireNonNull(at(x, y));
    cell.remove(id, listKind);
    entries--;
    moves++;
    if (cell.size() == 0) {
      cells.remove(GridCell.key(x, y));
      sorted = null;
    }
  }

  /** Empty cells that replace these, which every actor leaves. */
  GridCells emptied() {
    GridCells empty = new GridCells(buckets);
    empty.moves = moves + entries;
    return empty;
  }
}
