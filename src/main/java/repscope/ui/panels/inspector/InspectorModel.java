package repscope.ui.panels.inspector;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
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
 * What the inspector shows, including the effect of commands that wait for the next tick.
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

  /** One tag's switch. */
  record TagSwitch(GameplayTag tag, boolean on, String note) {}

  /** One client's row. */
  record ClientState(@Nullable String team, boolean connected, boolean waiting) {}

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
  static List<String> teams(Frame frame) {
    List<String> teams =
        Stream.concat(
                TeamColours.teamsOf(frame.scene()).stream(),
                frame.world().players().all().stream().map(Player::team))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    return teams.size() >= 2
        ? teams
        : Stream.concat(teams.stream(), Stream.of("Red", "Blue")).distinct().toList();
  }

  /** The tags that a scene offers or uses. */
  static List<GameplayTag> tagsOf(Scene scene) {
    Stream<GameplayTag> ofActors = scene.actors().stream().flatMap(actor -> actor.tags().stream());
    Stream<GameplayTag> ofScript =
        scene.script().stream()
            .map(ScriptStep::command)
            .flatMap(
                command ->
                    command instanceof Command.AddTag add ? Stream.of(add.tag()) : Stream.empty());
    Stream<GameplayTag> ofAbilities =
        scene.abilities().stream()
            .flatMap(def -> Stream.of(def.ownedTags(), def.requiredTags(), def.blockedTags()))
            .flatMap(List::stream);
    return Stream.of(scene.tags().stream(), ofActors, ofScript, ofAbilities)
        .flatMap(tags -> tags)
        .distinct()
        .toList();
  }

  /** A switch for each tag. The tags that the graph uses come first. */
  List<TagSwitch> switches(Collection<GameplayTag> known, List<Command> waiting) {
    ActorSummary card = actor;
    if (card == null) {
      return List.of();
    }
    return Stream.of(use.hideTags(), use.revealTags(), known, card.looseTags(), card.abilityTags())
        .flatMap(Collection::stream)
        .distinct()
        .map(
            tag -> {
              boolean held = card.looseTags().contains(tag);
              boolean on = held;
              for (Command command : waiting) {
                if (command.equals(new Command.AddTag(card.name(), tag))) {
                  on = true;
                } else if (command.equals(new Command.RemoveTag(card.name(), tag))) {
                  on = false;
                }
              }
              return new TagSwitch(
                  tag,
                  on,
                  on != held
                      ? "waiting"
                      : card.abilityTags().contains(tag) ? "held by ability" : "");
            })
        .toList();
  }

  static ClientState state(ClientSummary client, List<Command> waiting) {
    ClientState state = new ClientState(client.team(), client.connected(), false);
    for (Command command : waiting) {
      if (command instanceof Command.SetTeam set && set.client().equals(client.name())) {
        state = new ClientState(set.team(), state.connected(), true);
      } else if (command.equals(new Command.Join(client.name()))
          || command.equals(new Command.Leave(client.name()))) {
        state = new ClientState(state.team(), command instanceof Command.Join, true);
      }
    }
    return state;
  }
}
