package repscope.graph;

import java.util.List;
import repscope.world.IdList;
import repscope.world.World;

/** What a node may look at. It is handed in at each call, so that nodes are easy to copy. */
record Scope(World world, Places places, boolean retryPending) {
  /** The list's description, or none if it is empty. */
  List<NodeDescription.Listing> listing(String name, IdList ids) {
    return ids.isEmpty()
        ? List.of()
        : List.of(new NodeDescription.Listing(name, ids.size(), world.namesOf(ids)));
  }
}
