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
 *
 * @param indexes each entry's index in the cell's list
 */
public record DormantListCopy(GatheredList list, IntList indexes) implements GatheredListView {
  /** The copy of a list that the filter has run on. */
  public static DormantListCopy of(GatheredList list, ConnectionState state) {
    IntList indexes = new IntArrayList();
    IntStream.range(0, list.size())
        .filter(index -> !state.flushed().contains(list.id(index)))
        .forEach(indexes::add);
    state.flushed().forEach(id -> indexes.add(list.indexOf(id)));
    indexes.removeIf(index -> index < 0 || list.filterResult(index) == Reason.DORMANT);
    return new DormantListCopy(list, indexes);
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
    return indexes.size();
  }

  @Override
  public int id(int index) {
    return list.id(indexes.getInt(index));
  }

  @Override
  public Reason filterResult(int index) {
    return list.filterResult(indexes.getInt(index));
  }
}
