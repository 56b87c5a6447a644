package repscope.ui.summary;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.Player;
import repscope.util.Names;

/**
 * Gives each team, and each client that has no team, a colour of the palette. A team that is named
 * for a colour gets that one.
 */
public final class TeamColours {
  /** The teams' colours come first, and then those that no team gets. */
  public static final int COUNT = 11;

  public static final int NONE = -1;

  private static final List<String> NAMED =
      List.of("red", "blue", "green", "yellow", "pink", "cyan");

  private final Map<String, Integer> colours = new HashMap<>();

  /** Clients with no team that are named for a colour which no team has. */
  private final Map<String, Integer> namedClients = new HashMap<>();

  /** The colours for clients with no team. */
  private final List<Integer> spare;

  /** The scene's listed clients, those with no team first. */
  private final List<String> listed;

  /** Assigns colours in the order of the scene file, so that no colour changes during a run. */
  public TeamColours(Scene scene) {
    List<String> teams = teamsOf(scene).stream().map(Names::key).toList();
    List<Integer> free =
        IntStream.range(0, NAMED.size())
            .filter(i -> !teams.contains(NAMED.get(i)))
            .boxed()
            .toList();
    int next = 0;
    for (String team : teams) {
      if (!NAMED.contains(team) && !free.isEmpty()) {
        colours.put(team, free.get(next++ % free.size()));
      }
    }
    List<Integer> unused = free.stream().skip(next).toList();
    for (ClientDef client : scene.clients()) {
      int named = NAMED.indexOf(Names.key(client.name()));
      if (client.team() == null && unused.contains(named)) {
        namedClients.put(client.name(), named);
      }
    }
    spare =
        Stream.concat(
                IntStream.range(NAMED.size(), COUNT).boxed(),
                unused.stream().filter(colour -> !namedClients.containsValue(colour)))
            .toList();
    listed =
        scene.clients().stream()
            .sorted(Comparator.comparing(client -> client.team() != null))
            .map(ClientDef::name)
            .toList();
  }

  /** The teams that the scene's listed clients, its script and its actors name. */
  public static List<String> teamsOf(Scene scene) {
    return Stream.of(
            scene.clients().stream().map(ClientDef::team),
            scene.script().stream().map(step -> teamOf(step.command())),
            scene.actors().stream().map(ActorDef::team))
        .flatMap(teams -> teams)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /** From 0 to {@link #COUNT} - 1, or {@link #NONE} for no team. */
  public int of(@Nullable String team) {
    if (team == null) {
      return NONE;
    }
    String key = Names.key(team);
    int named = NAMED.indexOf(key);
    return named >= 0
        ? named
        : colours.getOrDefault(key, Math.floorMod(key.hashCode(), NAMED.size()));
  }

  /** The colour of the client's team or, if it has none, a colour of its own. */
  public int ofClient(Player player) {
    if (player.team() != null) {
      return of(player.team());
    }
    int place = listed.indexOf(player.name());
    return namedClients.getOrDefault(
        player.name(), spare.get((place < 0 ? player.index() : place) % spare.size()));
  }

  private static @Nullable String teamOf(Command command) {
    if (command instanceof Command.SetActor set && set.team() != null) {
      return set.team().value();
    }
    if (command instanceof Command.Spawn spawn) {
      return spawn.actor().team();
    }
    return command instanceof Command.SetTeam set ? set.team() : null;
  }
}
