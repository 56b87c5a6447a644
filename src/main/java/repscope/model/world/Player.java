package repscope.model.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;

/** What the server knows of one client: its team, pawn and viewpoint. */
public final class Player {
  private final int index;
  private final String name;
  @Nullable String team;
  @Nullable String pawnName;
  @Nullable Vec viewAt;
  List<String> levels = List.of();
  boolean connected;
  boolean removed;
  int pawn = Actor.NONE;
  List<Integer> teammates = List.of();

  Player(int index, String name) {
    this.index = index;
    this.name = name;
  }

  Player copy() {
    Player copy = new Player(index, name);
    copy.team = team;
    copy.pawnName = pawnName;
    copy.viewAt = viewAt;
    copy.levels = levels;
    copy.connected = connected;
    copy.removed = removed;
    copy.pawn = pawn;
    copy.teammates = teammates;
    return copy;
  }

  /** Its position in the order in which clients were declared. Indexes are never reused. */
  public int index() {
    return index;
  }

  public String name() {
    return name;
  }

  /** Its team or, while it is not connected, the team that it will join. */
  public @Nullable String team() {
    return team;
  }

  public @Nullable String pawnName() {
    return pawnName;
  }

  /** Its pawn's id while that is alive, else {@link Actor#NONE}. */
  public int pawn() {
    return pawn;
  }

  /** A spectator's camera, which replaces the pawn's view. */
  public @Nullable Vec viewAt() {
    return viewAt;
  }

  public List<String> levels() {
    return levels;
  }

  public boolean connected() {
    return connected;
  }

  /**
   * The indexes of the connected players in its team, including itself, in the order of joining.
   */
  public List<Integer> teammates() {
    return teammates;
  }

  /** Whether it has loaded the actor's level, if the actor has one. */
  public boolean hasLevelOf(Actor actor) {
    String level = actor.def().level();
    return level == null || levels.stream().anyMatch(level::equalsIgnoreCase);
  }
}
