package repscope.model.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.util.Names;

/** The clients that a server knows, and the order in which they connected. */
public final class PlayerRegistry implements PlayersView {
  private final List<Player> players = new ArrayList<>();
  private final List<Player> connected = new ArrayList<>();

  /** Set by any change that can affect an {@link ActorRelations}. */
  boolean changed;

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
    for (Player player : players) {
      if (!player.removed && player.name().equalsIgnoreCase(name)) {
        return player;
      }
    }
    return null;
  }

  public void connect(Player player) {
    player.connected = true;
    connected.add(player);
    changed = true;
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
    changed = true;
  }

  /** Sets the team, in the spelling that its other members use. */
  public void setTeam(Player player, @Nullable String team) {
    player.team =
        players.stream()
            .filter(other -> Names.same(other.team, team))
            .findFirst()
            .map(Player::team)
            .orElse(team);
    changed = true;
  }

  public void possess(Player player, @Nullable String pawn) {
    player.pawnName = pawn;
    changed = true;
  }

  /** Makes the client possess the pawn. Any other client that possessed it loses it. */
  public void takeOver(Player player, @Nullable String pawn) {
    players.stream()
        .filter(other -> Names.same(other.pawnName, pawn))
        .forEach(other -> possess(other, null));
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
    changed = true;
    return player;
  }

  PlayerRegistry copy() {
    PlayerRegistry copy = new PlayerRegistry();
    players.forEach(player -> copy.players.add(player.copy()));
    connected.forEach(player -> copy.connected.add(copy.get(player.index())));
    copy.changed = changed;
    return copy;
  }
}
