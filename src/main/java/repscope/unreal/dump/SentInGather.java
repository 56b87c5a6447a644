package repscope.unreal.dump;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The actors that a dump's results may leave out although they are sent. {@code
 * DynamicSpatialFrequency} sends a cell's dynamic actors during the gather, so they are neither
 * skipped nor passed.
 */
public final class SentInGather {
  /** The most frames between two such sends. */
  public static final int LONGEST_PERIOD = 30;

  private SentInGather() {}

  /**
   * The dynamic actors in no bucket that share a cell with the pawn. It is empty if a row shows
   * that the grid returns such actors in the usual way.
   */
  public static Set<String> candidates(DumpSet dumpSet, DumpConnection viewer) {
    List<DumpLists.Placed> lists =
        DumpLists.under(dumpSet.all(Dump::nodes)).stream()
            .filter(
                placed ->
                    placed.gridName() != null
                        && !placed.tracking()
                        && !placed.path().contains("Static")
                        && !placed.path().contains("Dormant")
                        && !placed.list().name().contains("Bucket"))
            .toList();
    Set<String> others = new HashSet<>();
    lists.forEach(placed -> others.addAll(DumpLists.names(placed.list())));
    others.removeAll(DumpLists.actors(dumpSet.nodesOf(viewer)));
    dumpSet.all(Dump::nodes).stream()
        .map(node -> DumpLists.under(List.of(node)))
        .flatMap(List::stream)
        .filter(placed -> placed.gridName() == null)
        .forEach(placed -> DumpLists.names(placed.list()).forEach(others::remove));
    Stream<String> rows =
        Stream.concat(
            dumpSet.all(Dump::skipped).stream().map(Dump.Skipped::actor),
            dumpSet.all(Dump::passed).stream()
                .filter(row -> !row.isViewers())
                .map(Dump.Passed::actor));
    if (viewer.pawn() == null || rows.anyMatch(others::contains)) {
      return Set.of();
    }
    Set<String> near = new HashSet<>();
    lists.stream()
        .map(placed -> DumpLists.names(placed.list()))
        .filter(names -> names.contains(viewer.pawn()))
        .forEach(near::addAll);
    near.retainAll(others);
    near.remove(viewer.pawn());
    return near;
  }
}
