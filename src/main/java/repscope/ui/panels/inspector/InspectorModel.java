package repscope.ui.panels.inspector;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.ability.AbilityDef;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Player;
import repscope.ui.session.Selection;
import repscope.ui.summary.ActorSummary;
import repscope.ui.summary.ClientSummary;
import repscope.ui.summary.GraphTagUse;
import repscope.ui.summary.TeamColours;

/**
 * What the inspector shows.
 *
 * @param actor the selected actor, or else the selected client's pawn
 * @param clients all of them if they are few, else the actor's owner and the selected client
 */
record InspectorModel(
    @Nullable ActorSummary actor,
    List<ClientSummary> clients,
    List<String> teams,
    GraphTagUse use,
    int tickRate) {
  private static final int MAX_ALL_CLIENTS = 4;

  static InspectorModel read(Frame frame, Selection.Picked picked) {
    ClientSummary chosen = ClientSummary.of(frame, picked.client());
    ActorSummary actor =
        ActorSummary.of(
            frame, picked.actor() != null || chosen == null ? picked.actor() : chosen.pawn());
    ClientSummary owner = actor == null ? null : ClientSummary.of(frame, actor.client());
    List<Player> players = frame.world().players().all();
    Stream<ClientSummary> clients =
        players.size() <= MAX_ALL_CLIENTS
            ? players.stream().map(player -> ClientSummary.of(frame, player.name()))
            : Stream.of(owner, chosen);
    return new InspectorModel(
        actor,
        clients.filter(Objects::nonNull).distinct().toList(),
        teams(frame),
        GraphTagUse.of(frame.graphDef()),
        frame.world().tickRate());
  }

  /** The teams to choose from: those in use, or two examples if the scene has none. */
  private static List<String> teams(Frame frame) {
    Set<String> teams = new LinkedHashSet<>(TeamColours.teamsOf(frame.scene()));
    frame.world().players().all().stream()
        .map(Player::team)
        .filter(Objects::nonNull)
        .forEach(teams::add);
    if (teams.size() < 2) {
      teams.addAll(List.of("Red", "Blue"));
    }
    return List.copyOf(teams);
  }

  /** The tags that a scene offers or uses. */
  static Set<GameplayTag> tagsOf(Scene scene) {
    Set<GameplayTag> tags = new LinkedHashSet<>(scene.tags());
    scene.actors().forEach(actor -> tags.addAll(actor.tags()));
    for (ScriptStep step : scene.script()) {
      if (step.command() instanceof Command.AddTag add) {
        tags.add(add.tag());
      }
    }
    for (AbilityDef def : scene.abilities()) {
      Stream.of(def.ownedTags(), def.requiredTags(), def.blockedTags()).forEach(tags::addAll);
    }
    return tags;
  }

  /** The tags that get a switch. Those that the graph uses come first. */
  List<GameplayTag> switches(Collection<GameplayTag> known, ActorSummary of) {
    return Stream.of(use.hideTags(), use.revealTags(), known, of.looseTags(), of.abilityTags())
        .flatMap(Collection::stream)
        .distinct()
        .toList();
  }
}
