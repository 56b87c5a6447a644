package repscope.analysis.fixes;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.analysis.fixes.Remedy.Size;
import repscope.analysis.why.BlockingCauses;
import repscope.frame.Decision;
import repscope.frame.NodeDecision;
import repscope.frame.Reason;
import repscope.model.ability.AbilityInstance;
import repscope.model.command.Command;
import repscope.model.graph.NodeDef;
import repscope.model.tags.GameplayTag;
import repscope.model.tags.GameplayTagContainer;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.replication.NetConnection;
import repscope.replication.graph.grid.GridNode;
import repscope.replication.graph.nodes.ActorListNode;
import repscope.replication.graph.nodes.ConnectionNode;
import repscope.replication.graph.nodes.OwnedActors;
import repscope.replication.graph.nodes.TagFilterNode;
import repscope.replication.graph.nodes.TeamNode;
import repscope.sim.Simulation;
import repscope.util.Names;

/** Proposes changes for each node that withholds an actor, and for the filter. */
final class BlockingRemedies {

  private final Simulation sim;
  private final NetConnection connection;
  private final Player player;
  private final GraphEdits edits;
  private final double farthest;
  private final List<Remedy> changes;
  private final Set<Integer> visited = new HashSet<>();

  BlockingRemedies(
      Simulation sim, NetConnection connection, double farthest, List<Remedy> changes) {
    this.sim = sim;
    this.connection = connection;
    this.farthest = farthest;
    this.changes = changes;
    player = connection.player();
    edits = new GraphEdits(sim.graphDef());
  }

  static Remedy wake(Actor actor) {
    return Remedy.of(
        Size.ACTOR, "Wake " + actor.name(), new Command.SetDormant(actor.name(), false));
  }

  static Remedy own(Actor actor, NetConnection connection) {
    return Remedy.of(
        Size.CLIENT,
        "Make " + connection.name() + " the owner of " + actor.name(),
        new Command.SetOwner(actor.name(), connection.name()));
  }

  void propose(Actor actor) {
    if (!visited.add(actor.id())) {
      return;
    }
    Decision decision = sim.decision(connection, actor);
    if (decision.dormantOnConnection()) {
      add(Size.ACTOR, "Flush " + actor.name(), new Command.Flush(actor.name()));
      changes.add(wake(actor));
    }
    if (!player.hasLevelOf(actor)) {
      List<String> levels =
          Stream.concat(player.levels().stream(), Stream.ofNullable(actor.def().level())).toList();
      add(
          Size.CLIENT,
          "Load the level " + actor.def().level() + " on " + player.name(),
          new Command.SetClient(player.name(), null, null, levels, null));
    }
    if (decision.inRange() && BlockingCauses.offer(decision) != null) {
      return;
    }
    for (NodeDecision finding : decision.findings()) {
      NodeDef node = BlockingCauses.node(sim.graphDef(), finding.node());
      switch (BlockingCauses.offers(finding)
          ? Reason.DISTANCE_CULLED
          : requireNonNull(finding.withheld())) {
        case NOT_ROUTED -> route(actor);
        case AWAITING_OWNER, OTHER_OWNER, OTHER_TEAM -> owner(actor, node, finding);
        case HIDDEN_BY_TAG -> reveal(actor, requireNonNull(node), requireNonNull(finding.tag()));
        case OTHER_CELL, DISTANCE_CULLED ->
            new RangeRemedies(sim, connection, changes)
                .propose(
                    actor, node, Math.max(decision.distance(), visited.size() == 1 ? farthest : 0));
        case PARENT_NOT_SENT -> {
          if (actor.relations().parent() != Actor.NONE) {
            propose(sim.world().actor(actor.relations().parent()));
          }
        }
        default -> {}
      }
    }
  }

  private void route(Actor actor) {
    if (actor.type().onlyRelevantToOwner()) {
      changes.add(edits.routeTo(actor, ConnectionNode.TYPE, "ForConnection", Size.SETTING));
      return;
    }
    if (actor.type().cullDistance() > 0 && !sim.grids().isEmpty()) {
      changes.add(edits.routeTo(actor, GridNode.TYPE, "Grid", Size.SETTING));
    }
    changes.add(edits.routeTo(actor, ActorListNode.TYPE, "ForEveryone", Size.DESIGN));
  }

  private void owner(Actor actor, @Nullable NodeDef node, NodeDecision finding) {
    boolean team = node != null && TeamNode.TYPE.is(node);
    boolean rightful =
        team
            ? player.teammates().contains(actor.connection())
            : actor.connection() == player.index();
    if (node != null
        && finding.withheld() == Reason.AWAITING_OWNER
        && actor.connection() != Actor.NONE) {
      add(Size.SETTING, "Switch on retryPending for " + node.name(), edits.retry(node));
    } else if (node != null
        && team
        && !node.get(TeamNode.SHARE)
        && actor.connection() != player.index()) {
      changes.add(edits.switchOn(node, TeamNode.SHARE));
    } else if (node != null && rightful && !node.get(OwnedActors.FOLLOW_OWNER)) {
      changes.add(edits.switchOn(node, OwnedActors.FOLLOW_OWNER));
    }
    if (actor.connection() == Actor.NONE && actor.relations().player() != Actor.NONE && team) {
      String owner = sim.world().players().get(actor.relations().player()).name();
      add(Size.CLIENT, "Connect " + owner, new Command.Join(owner));
    }
    if (team && actor.connection() != Actor.NONE) {
      joinTeams(actor);
    } else if (!rightful) {
      changes.add(own(actor, connection));
    }
  }

  private void joinTeams(Actor actor) {
    if (actor.connection() == Actor.NONE || player.teammates().contains(actor.connection())) {
      return;
    }
    Player owner = sim.world().players().get(actor.connection());
    if (owner.team() != null) {
      add(
          Size.CLIENT,
          "Move " + player.name() + " to team " + owner.team(),
          new Command.SetTeam(player.name(), owner.team()));
    }
    if (player.team() != null) {
      add(
          Size.CLIENT,
          "Move " + owner.name() + " to team " + player.team(),
          new Command.SetTeam(owner.name(), player.team()));
    }
    if (owner.team() == null && player.team() == null) {
      String team =
          Names.unused(
              "Allies",
              name ->
                  sim.world().players().all().stream()
                      .anyMatch(other -> Names.same(other.team(), name)));
      add(
          Size.CLIENT,
          "Put " + player.name() + " and " + owner.name() + " in one team",
          new Command.SetTeam(player.name(), team),
          new Command.SetTeam(owner.name(), team));
    }
  }

  private void reveal(Actor actor, NodeDef filter, GameplayTag tag) {
    untag(actor, tag);
    if (filter.get(TagFilterNode.REVEAL_TO_TEAM)) {
      joinTeams(actor);
    } else if (player.teammates().contains(actor.connection())) {
      changes.add(edits.switchOn(filter, TagFilterNode.REVEAL_TO_TEAM));
    }
    List<GameplayTag> revealing = filter.get(TagFilterNode.REVEAL_TAGS);
    if (!revealing.isEmpty() && player.pawn() != Actor.NONE) {
      String pawn = sim.world().actor(player.pawn()).name();
      add(
          Size.CLIENT,
          "Give " + pawn + " the tag " + revealing.get(0),
          new Command.AddTag(pawn, revealing.get(0)));
    }
    List<GameplayTag> rest =
        filter.get(TagFilterNode.HIDE_TAGS).stream().filter(query -> !tag.matches(query)).toList();
    add(
        Size.DESIGN,
        "Stop " + filter.name() + " from hiding " + tag,
        edits.set(filter, TagFilterNode.HIDE_TAGS, rest));
  }

  /** A tag stays until its last source lets go, so each must. */
  private void untag(Actor actor, GameplayTag tag) {
    Set<Command> commands = new LinkedHashSet<>();
    Set<String> abilities = new LinkedHashSet<>();
    for (GameplayTagContainer.Hold hold : actor.tags().holds()) {
      AbilityInstance source = sim.abilities().source(hold.source());
      if (hold.tag().equals(tag) && source == null) {
        commands.add(new Command.RemoveTag(actor.name(), tag));
      } else if (hold.tag().equals(tag) && source != null) {
        abilities.add(source.def().name());
        commands.add(new Command.EndAbility(actor.name(), source.def().name()));
      }
    }
    String ending = String.join(" and ", abilities);
    add(
        Size.ACTOR,
        abilities.isEmpty()
            ? "Remove " + tag + " from " + actor.name()
            : commands.size() > abilities.size()
                ? "Remove " + tag + " from " + actor.name() + " and end " + ending
                : "End the ability " + ending + " on " + actor.name(),
        commands.toArray(Command[]::new));
  }

  private void add(Size size, String description, Command... commands) {
    changes.add(Remedy.of(size, description, commands));
  }
}
