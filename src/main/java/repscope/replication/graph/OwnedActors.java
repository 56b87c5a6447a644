package repscope.replication.graph;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.ActorRelations;
import repscope.model.world.Player;
import repscope.model.world.Problem;
import repscope.model.world.World;

/** A per-connection node's actors: a list for each connection, and those that wait for one. */
public final class OwnedActors {
  public static final Setting<Boolean> FOLLOW_OWNER =
      Setting.flag(
          "followOwner",
          false,
          "An actor moves to its new owner's instance when its owner changes.");
  public static final Setting<Boolean> RETRY_PENDING =
      Setting.flag(
          "retryPending",
          true,
          "A teaching switch: when false, an actor that once lacked an owning connection waits forever.");

  private static final ActorIdList EMPTY = new ActorIdList();

  private final NodeDef def;
  private final List<ActorIdList> byPlayer = new ArrayList<>();
  private final Int2IntOpenHashMap holders;
  private final ActorIdList pending;
  private int relationsRevision = -1;

  public OwnedActors(NodeDef def) {
    this.def = def;
    holders = new Int2IntOpenHashMap();
    holders.defaultReturnValue(Actor.NONE);
    pending = new ActorIdList();
  }

  public OwnedActors(OwnedActors other) {
    def = other.def;
    other.byPlayer.forEach(list -> byPlayer.add(list.copy()));
    holders = other.holders.clone();
    pending = other.pending.copy();
    relationsRevision = other.relationsRevision;
  }

  public ActorIdList of(int player) {
    return player < byPlayer.size() ? byPlayer.get(player) : EMPTY;
  }

  ActorIdList pending() {
    return pending;
  }

  /** The player whose instance holds the actor, or {@link Actor#NONE}. */
  public int holder(Actor actor) {
    return holders.get(actor.id());
  }

  void add(Actor actor) {
    int player = actor.connection();
    if (player == Actor.NONE) {
      pending.add(actor.id());
      relationsRevision = -1;
      return;
    }
    while (byPlayer.size() <= player) {
      byPlayer.add(new ActorIdList());
    }
    byPlayer.get(player).add(actor.id());
    holders.put(actor.id(), player);
  }

  void remove(Actor actor) {
    int player = holders.remove(actor.id());
    (player == Actor.NONE ? pending : of(player)).remove(actor.id());
  }

  void left(Player player) {
    for (int id : of(player.index()).toArray()) {
      of(player.index()).remove(id);
      holders.remove(id);
      pending.add(id);
    }
  }

  /** Moves actors to new owners and retries the waiting ones, if any ownership has changed. */
  void prepare(NodeContext context) {
    World world = context.world();
    if (relationsRevision == world.relationsRevision() || world.tick() == 0) {
      return;
    }
    if (def.get(FOLLOW_OWNER)) {
      for (int player = 0; player < byPlayer.size(); player++) {
        for (int id : of(player).toArray()) {
          if (world.actor(id).connection() != player) {
            place(world.actor(id));
          }
        }
      }
    }
    for (int id : pending.toArray()) {
      Actor actor = world.actor(id);
      if (retries(context) && actor.connection() != Actor.NONE) {
        place(actor);
      } else {
        int player = actor.relations().player();
        world.reportOnce(
            Problem.Code.NO_OWNING_CONNECTION,
            "",
            actor.name(),
            player == Actor.NONE ? null : world.players().get(player).name(),
            () ->
                actor.name()
                    + " waits for "
                    + def.name()
                    + ", which needs an owning connection: "
                    + whyPending(actor, context)
                    + ".");
      }
    }
    relationsRevision = world.relationsRevision();
  }

  /** The decision for an actor that waits, or null for any other. */
  public @Nullable NodeDecision waiting(Actor actor, NodeContext context) {
    return pending.contains(actor.id())
        ? NodeDecision.withheld(
            def.name(),
            Reason.AWAITING_OWNER,
            "keeps it in the pending list: " + whyPending(actor, context))
        : null;
  }

  /** Says whose instance holds the actor, and whether that is still its owner. */
  public String describeHolder(Actor actor, NodeContext context) {
    String text = "holds it for " + context.world().players().get(holder(actor)).name();
    return holder(actor) == actor.connection() ? text : text + ", who owned it when it was routed";
  }

  private void place(Actor actor) {
    remove(actor);
    add(actor);
  }

  private boolean retries(NodeContext context) {
    return context.retryPending() && def.get(RETRY_PENDING);
  }

  private String whyPending(Actor actor, NodeContext context) {
    ActorRelations relations = actor.relations();
    String now;
    if (relations.connection() != Actor.NONE) {
      now = "it had no owning connection when it was routed";
    } else if (relations.player() != Actor.NONE) {
      now = context.world().players().get(relations.player()).name() + " is not connected";
    } else {
      now = relations.owned() ? "its chain of owners does not end at a client" : "it has no owner";
    }
    return retries(context) ? now : now + ", and retryPending is off";
  }
}
