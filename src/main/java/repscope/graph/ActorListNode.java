package repscope.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.world.Actor;
import repscope.world.IdList;

/** Returns all of its actors to every connection. */
public final class ActorListNode extends ListNode {
  public static final NodeType TYPE =
      new NodeType(
          "actorList",
          "Returns all of its actors to every connection.",
          List.of(),
          def -> new ActorListNode(def.name(), new IdList()));

  private ActorListNode(String name, IdList actors) {
    super(name, actors);
  }

  @Override
  public void gather(Viewer viewer, Gathered out, Scope scope) {
    out.add(name, "World", actors);
  }

  @Override
  public @Nullable Finding explain(Actor actor, Viewer viewer, Scope scope) {
    return actors.contains(actor.id())
        ? Finding.returned(name, "returns it to every connection")
        : null;
  }

  @Override
  public Node copy() {
    return new ActorListNode(name, actors.copy());
  }
}
