package repscope.ui.summary;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.model.world.ClientDef;
import repscope.util.Names;

/** Gives each team a colour of the palette. A team that is named for a colour gets that one. */
public final class TeamColours {
  public static final int COUNT = 6;
  public static final int NONE = -1;

  private static final List<String> NAMED =
      List.of("red", "blue", "green", "yellow", "pink", "cyan");

  private final Map<String, Integer> colours = new HashMap<>();

  /** Assigns colours in the order of the scene file, so that no colour changes during a run. */
  public TeamColours(Scene scene) {
    List<String> teams = teamsOf(scene).stream().map(Names::key).toList();
    List<Integer> free =
        IntStream.range(0, COUNT).filter(i -> !teams.contains(NAMED.get(i))).boxed().toList();
    int next = 0;
    for (String team : teams) {
      if (!NAMED.contains(team) && !free.isEmpty()) {
        colours.put(team, free.get(next++ % free.size()));
      }
    }
  }

  /** The teams that the scene's listed clients and its script name. */
  public static List<String> teamsOf(Scene scene) {
    return Stream.concat(
            scene.clients().stream().map(ClientDef::team),
            scene.script().stream()
                .map(step -> step.command() instanceof Command.SetTeam set ? set.team() : null))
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
    return named >= 0 ? named : colours.getOrDefault(key, Math.floorMod(key.hashCode(), COUNT));
  }
}
