package repscope.model.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ClassTable;
import repscope.model.value.Vec;
import repscope.util.CommandException;

/** The server's actors and clients, for reading. */
public interface WorldView {
  /** An actor that is this near to its owner counts as held by it. */
  double HOLDING_DISTANCE = 300;

  int tick();

  int tickRate();

  LevelGeometry geometry();

  /** The format version of the scene, which decides some defaults. */
  int sceneVersion();

  ClassTable classes();

  PlayersView players();

  ProblemLog problems();

  /** One more than the highest actor id. */
  int idLimit();

  int livingCount();

  /** The actor with this id, alive or not. */
  Actor actor(int id);

  /** The living actors, in the order of spawning. */
  List<Actor> actors();

  /** The living actors that have at least one tag. */
  List<Actor> taggedActors();

  /** The latest actor with this name, alive or not. */
  @Nullable Actor find(String name);

  /**
   * Where each of the client's viewers is. There is at least one. A view target that is not alive
   * is replaced by the pawn.
   */
  default List<Viewpoint> viewpoints(Player player) {
    Actor pawn = player.pawn() == Actor.NONE ? null : actor(player.pawn());
    List<Viewpoint> all = new ArrayList<>(player.viewers().size());
    for (ViewerDef viewer : player.viewers()) {
      Actor target = viewer.viewTarget() == null ? null : living(viewer.viewTarget());
      all.add(Viewpoint.of(viewer, target == null ? pawn : target));
    }
    return all;
  }

  /** Where the client's first viewer is. */
  default Vec viewpoint(Player player) {
    return viewpoints(player).get(0).at();
  }

  /** The actor's own team, else that of its owning connection, else null. */
  default @Nullable String teamOf(Actor actor) {
    return actor.team();
  }

  /** Whether any actor ever had a level. */
  boolean hasLevels();

  /**
   * Changes whenever an actor's {@link ActorRelations}, team, definition or own route may have
   * changed.
   */
  int relationsRevision();

  /** Changes whenever an actor's tags change. */
  int tagsRevision();

  default @Nullable Actor living(String name) {
    Actor actor = find(name);
    return actor != null && actor.alive() ? actor : null;
  }

  /** The living actor with this name, or a {@link CommandException}. */
  default Actor require(String name) {
    Actor actor = find(name);
    if (actor == null) {
      throw new CommandException("there is no actor " + name);
    }
    if (!actor.alive()) {
      throw new CommandException(actor.name() + " was destroyed in tick " + actor.destroyedAt());
    }
    return actor;
  }

  /**
   * The living actor that carries this one: the one that it follows, else an owner that is within
   * {@link #HOLDING_DISTANCE}.
   */
  default @Nullable Actor holderOf(Actor actor) {
    String follows = actor.def().follows();
    Actor leader = follows == null ? null : living(follows);
    if (leader != null) {
      return leader.id() == actor.id() ? null : leader;
    }
    int id = actor.relations().ownerActor();
    Actor owner = id == Actor.NONE || id == actor.id() ? null : actor(id);
    return owner != null
            && !owner.type().controller()
            && !actor.type().controller()
            && !actor.type().isA("Info")
            && owner.at().distance(actor.at()) <= HOLDING_DISTANCE
        ? owner
        : null;
  }

  /** Whether a living actor or a client has the name. */
  default boolean isTaken(String name) {
    return living(name) != null || players().find(name) != null;
  }
}
