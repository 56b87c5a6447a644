package repscope.replication.graph;

import java.util.List;
import java.util.function.Supplier;
import repscope.frame.NodeDescription;
import repscope.model.world.ActorIdList;
import repscope.model.world.World;
import repscope.replication.gather.ActorLocations;

/**
 * What a node may read. It is passed to each call, so that nodes are easy to copy.
 *
 * @param inWords whether the {@code detail} of a decision will be read
 */
public record NodeContext(
    World world, ActorLocations locations, boolean retryPending, boolean inWords) {
  /** The list's description, or none if it is empty. */
  public List<NodeDescription.Listing> listing(String name, ActorIdList ids) {
    return NodeDescription.listing(name, world.namesOf(ids));
  }

  /** The text for the detail of a decision, or an empty one if it will not be read. */
  public String words(Supplier<String> text) {
    return inWords ? text.get() : "";
  }
}
