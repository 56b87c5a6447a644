package repscope.replication.graph;

import java.util.List;
import repscope.frame.NodeDescription;
import repscope.model.world.ActorIdList;
import repscope.model.world.World;
import repscope.replication.ActorLocations;

/** What a node may look at. It is handed in at each call, so that nodes are easy to copy. */
public record NodeContext(World world, ActorLocations places, boolean retryPending) {
  /** The list's description, or none if it is empty. */
  public List<NodeDescription.Listing> listing(String name, ActorIdList ids) {
    return ids.isEmpty()
        ? List.of()
        : List.of(new NodeDescription.Listing(name, ids.size(), world.namesOf(ids)));
  }
}
