package repscope.replication.iris;

import java.util.List;
import java.util.stream.Stream;
import repscope.frame.connection.ConnectionView;
import repscope.model.graph.IrisDef;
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
    for (int i = scope.size() - 1; i >= 0; i--) {
      ScopeEntry entry = scope.get(i);
      if (entry.isInScope()) {
        int at = --sizes[entry.via];
        ids[entry.via][at] = entry.actor;
        results[entry.via][at] = entry.result;
      }
    }
  }
}
