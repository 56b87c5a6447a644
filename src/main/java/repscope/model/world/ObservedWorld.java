package repscope.model.world;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassTable;
import repscope.model.tags.GameplayTagContainer;

/**
 * One tick of a world that was logged and not simulated. It makes each actor when that is first
 * asked for.
 */
public final class ObservedWorld implements WorldView {
  /**
   * Which of an actor's details were logged. See {@link Actor#hasPlace} and the methods after it.
   */
  public record Known(
      boolean place, List<Integer> placeTicks, boolean className, boolean settings) {}

  /**
   * An actor in this tick.
   *
   * @param goneAt the tick from which the source no longer has it, or {@link Actor#NONE}
   */
  public record Sighting(ActorDef def, ActorClass type, Known known, int since, int goneAt) {}

  /** A client that the source has named by this tick. */
  public record Participant(
      String name, boolean connected, @Nullable String team, @Nullable String pawn) {}

  /** The actors that the source has named by this tick. */
  public interface Cast {
    int idLimit();

    /** The id of the named actor, or {@link Actor#NONE}. */
    int find(String name);

    int[] living();

    Sighting sighting(int id);

    ClassTable classes();
  }

  private final int tick;
  private final int tickRate;
  private final int sceneVersion;
  private final Cast cast;
  private final PlayerRegistry players = new PlayerRegistry();
  private final ProblemLog problems = new ProblemLog();
  private final Map<Integer, Actor> made = new HashMap<>();
  private @Nullable List<Actor> living;

  public ObservedWorld(
      int tick,
      int tickRate,
      int sceneVersion,
      Cast cast,
      List<Participant> clients,
      List<Problem> reported) {
    this.tick = tick;
    this.tickRate = tickRate;
    this.sceneVersion = sceneVersion;
    this.cast = cast;
    reported.forEach(problems::add);
    for (Participant client : clients) {
      Player player = players.add(client.name());
      player.team = client.team();
      player.pawnName = client.pawn();
      player.pawn = client.pawn() == null ? Actor.NONE : cast.find(client.pawn());
      player.teammates = List.of(player.index());
      if (client.connected()) {
        player.connectionOrder = players.connected().size();
        players.connect(player);
      }
    }
  }

  @Override
  public int tick() {
    return tick;
  }

  @Override
  public int tickRate() {
    return tickRate;
  }

  @Override
  public LevelGeometry geometry() {
    return LevelGeometry.NONE;
  }

  @Override
  public int sceneVersion() {
    return sceneVersion;
  }

  @Override
  public ClassTable classes() {
    return cast.classes();
  }

  @Override
  public PlayersView players() {
    return players;
  }

  @Override
  public ProblemLog problems() {
    return problems;
  }

  @Override
  public int idLimit() {
    return cast.idLimit();
  }

  @Override
  public int livingCount() {
    return actors().size();
  }

  @Override
  public Actor actor(int id) {
    return made.computeIfAbsent(id, this::make);
  }

  @Override
  public List<Actor> actors() {
    if (living == null) {
      living = Arrays.stream(cast.living()).mapToObj(this::actor).toList();
    }
    return living;
  }

  @Override
  public List<Actor> taggedActors() {
    return actors().stream().filter(actor -> !actor.tags().tags().isEmpty()).toList();
  }

  @Override
  public @Nullable Actor find(String name) {
    int id = cast.find(name);
    return id == Actor.NONE ? null : actor(id);
  }

  @Override
  public boolean hasLevels() {
    return false;
  }

  @Override
  public int relationsRevision() {
    return tick;
  }

  @Override
  public int tagsRevision() {
    return tick;
  }

  private Actor make(int id) {
    Sighting seen = cast.sighting(id);
    Actor actor =
        new Actor(id, seen.def(), seen.type(), seen.since(), sceneVersion, new ActorTable(), 0);
    actor.known = seen.known();
    if (seen.goneAt() != Actor.NONE) {
      actor.destroy(seen.goneAt());
    }
    seen.def()
        .tags()
        .forEach(tag -> actor.setTags(actor.tags().with(tag, GameplayTagContainer.LOOSE)));
    for (Player player : players.connected()) {
      if (player.pawn == id) {
        actor.setRelations(
            new ActorRelations(
                true,
                Actor.NONE,
                player.index(),
                player.index(),
                Actor.NONE,
                Actor.NONE,
                List.of()));
        actor.setTeam(player.team);
      }
    }
    return actor;
  }
}
