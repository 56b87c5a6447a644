package repscope.model.world;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.util.Names;

/** The clients that a server knows, and the order in which they connected. */
public final class PlayerRegistry implements PlayersView {
  private record Team(String spelling, int size) {}

  private final List<Player> players = new ArrayList<>();
  private final List<Player> connected = new ArrayList<>();

  /** The clients that were not removed, by the keys of their names. */
  private final Map<String, Player> byName = new HashMap<>();

  /**
   * The same clients by the keys of their pawns' names, each list in the order of their indexes.
   */
  private final Map<String, List<Player>> byPawn = new HashMap<>();

  /** The teams that have members, by the keys of their names. */
  private final Map<String, Team> teams = new HashMap<>();

  /** The clients with a change that can affect an {@link ActorRelations}. */
  final List<Player> changed = new ArrayList<>();

  @Override
  public Player get(int index) {
    return players.get(index);
  }

  @Override
  public List<Player> all() {
    return players.stream().filter(player -> !player.removed).toList();
  }

  @Override
  public List<Player> connected() {
    return Collections.unmodifiableList(connected);
  }

  @Override
  public @Nullable Player find(String name) {
    return byName.get(Names.key(name));
  }

  public void connect(Player player) {
    player.connected = true;
    connected.add(player);
    changed.add(player);
  }

  /** Disconnects the client, which leaves its team. */
  public void disconnect(Player player) {
    player.connected = false;
    connected.remove(player);
    setTeam(player, null);
  }

  /** Forgets a client that is not connected, which frees its name. */
  public void remove(Player player) {
    player.removed = true;
    byName.remove(Names.key(player.name()), player);
    unlistPawn(player);
    changed.add(player);
  }

  /** Sets the team, in the spelling that its other members use. */
  public void setTeam(Player player, @Nullable String team) {
    String spelling = team == null ? null : enter(team);
    if (player.team != null) {
      teams.computeIfPresent(
          Names.key(player.team),
          (key, left) -> left.size == 1 ? null : new Team(left.spelling, left.size - 1));
    }
    player.team = spelling;
    changed.add(player);
  }

  public void possess(Player player, @Nullable String pawn) {
    unlistPawn(player);
    player.pawnName = pawn;
    listPawn(player);
    changed.add(player);
  }

  /** Makes the client possess the pawn. Any other client that possessed it loses it. */
  public void takeOver(Player player, @Nullable String pawn) {
    if (pawn != null) {
      List.copyOf(possessing(pawn)).forEach(other -> possess(other, null));
    }
    possess(player, pawn);
  }

  public void setViewers(Player player, List<ViewerDef> viewers) {
    player.viewers = viewers;
  }

  public void setNetGroups(Player player, List<String> groups) {
    player.netGroups = groups;
  }

  public void setLevels(Player player, List<String> levels) {
    player.levels = levels;
  }

  Player add(String name) {
    Player player = new Player(players.size(), name);
    players.add(player);
    byName.putIfAbsent(Names.key(name), player);
    changed.add(player);
    return player;
  }

  PlayerRegistry copy() {
    PlayerRegistry copy = new PlayerRegistry();
    players.forEach(player -> copy.players.add(player.copy()));
    connected.forEach(player -> copy.connected.add(copy.get(player.index())));
    copy.teams.putAll(teams);
    changed.forEach(player -> copy.changed.add(copy.get(player.index())));
    for (Player player : copy.all()) {
      copy.byName.putIfAbsent(Names.key(player.name()), player);
      copy.listPawn(player);
    }
    return copy;
  }

  /** The clients whose pawn has this name. The first is the one that owns it. */
  public List<Player> possessing(String pawn) {
    return byPawn.getOrDefault(Names.key(pawn), List.of());
  }

  private void listPawn(Player player) {
    if (player.pawnName != null) {
      List<Player> list =
          byPawn.computeIfAbsent(Names.key(player.pawnName), key -> new ArrayList<>(1));
      list.add(
          ~Collections.binarySearch(list, player, Comparator.comparingInt(Player::index)), player);
    }
  }

  private void unlistPawn(Player player) {
    if (player.pawnName != null) {
      requireNonNull(byPawn.get(Names.key(player.pawnName))).remove(player);
    }
  }

  /** Counts one more member, and returns the team's spelling. */
  private String enter(String team) {
    return teams.merge(
            Names.key(team),
            new Team(team, 1),
            (known, one) -> new Team(known.spelling, known.size + 1))
        .spelling;
  }
}
