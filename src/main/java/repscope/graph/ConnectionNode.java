package repscope.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.world.Actor;
import repscope.world.IdList;

/** Returns to each connection the actors that it owns, and always its own pawn. */
public final class ConnectionNode extends PerConnectionNode {
  public static final NodeType TYPE =
      new NodeType(
          "connection",
          "Returns to each connection the actors that it owns, and its own pawn.",
          List.of(OwnedActors.FOLLOW_OWNER, OwnedActors.RETRY_PENDING),
          def -> new ConnectionNode(def, new OwnedActors(def)));

  private ConnectionNode(NodeDef def, OwnedActors owned) {
    super(def, owned);
  }

  @Override
  public void gather(Viewer viewer, Gathered out, Scope scope) {
    IdList own = owned.of(viewer.player().index());
    out.add(def.name(), "World", own);
    int pawn = viewer.player().pawn();
    if (pawn != Actor.NONE && !own.contains(pawn)) {
      out.addOne(def.name(), "Own pawn", pawn);
    }
  }

  @Override
  public @Nullable Finding explain(Actor actor, Viewer viewer, Scope scope) {
    if (actor.id() == viewer.player().pawn()) {
      return Finding.returned(def.name(), "always returns the client's own pawn");
    }
    int holder = owned.holder(actor);
    if (holder == Actor.NONE) {
      return owned.waiting(actor, scope);
    }
    String whose = owned.whose(actor, scope);
    return holder == viewer.player().index()
        ? Finding.returned(def.name(), whose)
        : Finding.withheld(def.name(), Reason.OTHER_OWNER, whose);
  }

  @Override
  public Node copy() {
    return new ConnectionNode(def, new OwnedActors(owned));
  }
}
