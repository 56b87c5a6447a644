package repscope.model.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;

/** What the server knows of one client: its team, pawn, viewers, levels and net groups. */
public final class Player {
  private final int index;
  private final String name;
  @Nullable String team;
  @Nullable String pawnName;
  List<ViewerDef> viewers = List.of(ViewerDef.FROM_PAWN);
  List<String> levels = List.of();
  List<String> netGroups = List.of();
  boolean connected;
  boolean removed;
  int pawn = Actor.NONE;
  int playerState = Actor.NONE;
  int connectionOrder;
  List<Integer> teammates = List.of();

  Player(int index, String name) {
    this.index = index;
    this.name = name;
  }

  Player copy() {
    Player copy = new Player(index, name);
    copy.team = team;
    copy.pawnName = pawnName;
    copy.viewers = viewers;
    copy.netGroups = netGroups;
    copy.playerState = playerState;
    copy.connectionOrder = connectionOrder;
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

  /** The camera of its first viewer, which replaces the place of the view target. */
  public @Nullable Vec viewAt() {
    return viewers.get(0).viewAt();
  }

  /** Its first viewer, and then those of the split screen. */
  public List<ViewerDef> viewers() {
    return viewers;
  }

  public List<String> netGroups() {
    return netGroups;
  }

  /** The id of the first {@code PlayerState} that it owns, or {@link Actor#NONE}. */
  public int playerState() {
    return playerState;
  }

  /** Its position among the connected clients, from 0. */
  public int connectionOrder() {
    return connectionOrder;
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

  /** Whether this client owns the actor, or is connected and in the actor's team. */
  public boolean isOnSideOf(Actor actor) {
    return actor.connection() == index
        || (connected && team != null && team.equalsIgnoreCase(actor.team()));
  }
}
