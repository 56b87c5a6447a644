package repscope.model.world;

import java.util.List;

/**
 * An actor's links to other actors and to clients, as ids. {@link Actor#NONE} means no link.
 *
 * @param owned whether it names an owner or is a client's pawn
 * @param ownerActor its owner, if that is a living actor
 * @param player the client at the end of its chain of owners, connected or not
 * @param connection the same client, while it is connected
 * @param parent the living actor that it depends on
 * @param leader the living actor at the head of the chain that it follows
 * @param dependents the actors that depend on it, in the order of spawning
 */
public record ActorRelations(
    boolean owned,
    int ownerActor,
    int player,
    int connection,
    int parent,
    int leader,
    List<Integer> dependents) {
  static final ActorRelations NONE =
      new ActorRelations(
          false, Actor.NONE, Actor.NONE, Actor.NONE, Actor.NONE, Actor.NONE, List.of());
}
