package repscope.graph;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.world.Actor;
import repscope.world.IdList;
import repscope.world.Player;
import repscope.world.Problem;
import repscope.world.Ties;
import repscope.world.World;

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
          "A teaching switch: when false, an actor that once lacked an owning connection waits for ever.");

  private static final IdList EMPTY = new IdList();

  private final NodeDef def;
  private final List<IdList> byPlayer = new ArrayList<>();
  private final Int2IntOpenHashMap holders;
  private final IdList pending;
  private int tiesRound = -1;

  OwnedActors(NodeDef def) {
    this.def = def;
    holders = new Int2IntOpenHashMap();
    holders.defaultReturnValue(Actor.NONE);
    pending = new IdList();
  }

  OwnedActors(OwnedActors other) {
    def = other.def;
    other.byPlayer.forEach(list -> byPlayer.add(list.copy()));
    holders = other.holders.clone();
    pending = other.pending.copy();
    tiesRound = other.tiesRound;
  }

  IdList of(int player) {
    return player < byPlayer.size() ? byPlayer.get(player) : EMPTY;
  }

  IdList pending() {
    return pending;
  }

  /** The player whose instance holds the actor, or {@link Actor#NONE}. */
  int holder(Actor actor) {
    return holders.get(actor.id());
  }

  void add(Actor actor) {
    int player = actor.connection();
    if (player == Actor.NONE) {
      pending.add(actor.id());
      tiesRound = -1;
      return;
    }
    while (byPlayer.size() <= player) {
      byPlayer.add(new IdList());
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
  void prepare(Scope scope) {
    World world = scope.world();
    if (tiesRound == world.tiesRound() || world.tick() == 0) {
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
      if (retries(scope) && actor.connection() != Actor.NONE) {
        place(actor);
      } else {
        int player = actor.ties().player();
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
                    + lack(actor, scope)
                    + ".");
      }
    }
    tiesRound = world.tiesRound();
  }

  /** The finding for an actor that waits, or null for any other. */
  @Nullable Finding waiting(Actor actor, Scope scope) {
    return pending.contains(actor.id())
        ? Finding.withheld(
            def.name(),
            Reason.AWAITING_OWNER,
            "keeps it in the pending list: " + lack(actor, scope))
        : null;
  }

  /** Says whose instance holds the actor, and whether that is still its owner. */
  String whose(Actor actor, Scope scope) {
    String text = "holds it for " + scope.world().players().get(holder(actor)).name();
    return holder(actor) == actor.connection() ? text : text + ", who owned it when it was routed";
  }

  private void place(Actor actor) {
    remove(actor);
    add(actor);
  }

  private boolean retries(Scope scope) {
    return scope.retryPending() && def.get(RETRY_PENDING);
  }

  private String lack(Actor actor, Scope scope) {
    Ties ties = actor.ties();
    String now;
    if (ties.connection() != Actor.NONE) {
      now = "it had no owning connection when it was routed";
    } else if (ties.player() != Actor.NONE) {
      now = scope.world().players().get(ties.player()).name() + " is not connected";
    } else {
      now = ties.owned() ? "its chain of owners does not end at a client" : "it has no owner";
    }
    return retries(scope) ? now : now + ", and retryPending is off";
  }
}
