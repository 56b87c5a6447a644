package repscope.replication.gather;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.GridGeometry;
import repscope.frame.connection.GatheredListView;
import repscope.frame.decision.Reason;

/**
 * One connection's copy of a cell's Dormant list, as a view. Actors that are dormant on the
 * connection are left out, and flushed actors come last.
 */
public final class DormantListCopy implements GatheredListView {
  private final GatheredList list;
  private final ConnectionState state;

  /**
   * Each entry's index in the cell's list. Made on first use, as most callers want only the size.
   */
  private volatile @Nullable IntList indexes;

  /** The copy of a list that the filter has run on. */
  public DormantListCopy(GatheredList list, ConnectionState state) {
    this.list = list;
    this.state = state;
  }

  @Override
  public String topNode() {
    return list.topNode();
  }

  @Override
  public String node() {
    return list.node();
  }

  @Override
  public String name() {
    return list.name();
  }

  @Override
  public GridGeometry.@Nullable Block cell() {
    return list.cell();
  }

  @Override
  public int size() {
    return list.gatheredCount();
  }

  @Override
  public int id(int index) {
    return list.id(indexInCell(index));
  }

  @Override
  public Reason filterResult(int index) {
    return list.filterResult(indexInCell(index));
  }

  private int indexInCell(int entry) {
    IntList known = indexes;
    if (known == null) {
      known = findIndexes();
      indexes = known;
    }
    return known.getInt(entry);
  }

  private IntList findIndexes() {
    IntList found = new IntArrayList();
    IntStream.range(0, list.size())
        .filter(index -> !state.flushed().contains(list.id(index)))
        .forEach(found::add);
    state.flushed().forEach(id -> found.add(list.indexOf(id)));
    found.removeIf(index -> index < 0 || list.filterResult(index) == Reason.DORMANT);
    return found;
  }
}
