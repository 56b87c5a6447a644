package repscope.replication.iris;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Reason;
import repscope.model.graph.IrisDef;
import repscope.model.world.Actor;
import repscope.replication.gather.GatheredLists;
import repscope.util.Names;

/** A connection's scope as lists, by what let each actor in. */
final class ScopeLists {
  private static final List<String> FIXED =
      List.of(
          "NoFilter", "Owner", "Spatial", "Dependent", "Hysteresis", ConnectionView.TEAR_OFF_NODE);

  /** By {@link ScopeEntry#via}. */
  final List<String> names;

  ScopeLists(IrisDef def) {
    names =
        Stream.concat(
                FIXED.stream(),
                def.inclusions().stream().map(group -> Names.unused(group.name(), FIXED::contains)))
            .toList();
  }

  /** Replaces the connection's gathered lists. */
  void fill(Scope scope, GatheredLists out) {
    int[] sizes = new int[names.size()];
    sizes[ScopeEntry.SPATIAL] = scope.parkedIds.size();
    for (int i = 0; i < scope.size(); i++) {
      if (scope.get(i).isInScope()) {
        sizes[scope.get(i).via]++;
      }
    }
    int[][] ids = new int[sizes.length][];
    byte[][] results = new byte[sizes.length][];
    out.clear();
    for (int via = 0; via < sizes.length; via++) {
      if (sizes[via] > 0) {
        ids[via] = new int[sizes[via]];
        out.topNode = names.get(via);
        results[via] = out.add(names.get(via), "Scope", ids[via], sizes[via]).filterResultCodes();
      }
    }
    // A parked entry is spatial and dormant. Each list is filled from its end, in the order of
    // spawning.
    int[] parked = scope.parkedIds.array();
    int parkedLeft = scope.parkedIds.size();
    for (int i = scope.size() - 1; i >= -1; i--) {
      ScopeEntry entry = i < 0 ? null : scope.get(i);
      int actor = entry == null ? Actor.NONE : entry.actor;
      int end = parkedLeft;
      while (parkedLeft > 0 && parked[parkedLeft - 1] > actor) {
        parkedLeft--;
      }
      if (parkedLeft < end) {
        int count = end - parkedLeft;
        sizes[ScopeEntry.SPATIAL] -= count;
        int at = sizes[ScopeEntry.SPATIAL];
        System.arraycopy(parked, parkedLeft, ids[ScopeEntry.SPATIAL], at, count);
        Arrays.fill(results[ScopeEntry.SPATIAL], at, at + count, Reason.DORMANT.toByte());
      }
      if (entry != null && entry.isInScope()) {
        int at = --sizes[entry.via];
        ids[entry.via][at] = actor;
        results[entry.via][at] = entry.result;
      }
    }
  }
}
