package repscope.replication.graph.nodes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.HidingScope;
import repscope.frame.NodeDescription;
import repscope.frame.RemedyList;
import repscope.frame.advice.LintCode;
import repscope.frame.advice.Remedy;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.command.Command;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.replication.graph.GraphLint;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.GraphRemedies;
import repscope.replication.graph.NodeContext;
import repscope.replication.graph.NodeType;
import repscope.replication.graph.OwnedActors;
import repscope.replication.graph.PerConnectionNode;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.util.Names;

/**
 * Returns to each connection the actors of its team: those that a member owns, and those that name
 * the team themselves.
 */
public final class TeamNode extends PerConnectionNode {
  public static final Setting<Boolean> IGNORE_CULL =
      Setting.flag("ignoreCull", false, "Its actors are sent at any distance.");
  public static final Setting<Boolean> SHARE =
      Setting.flag(
          "share",
          true,
          "A teaching switch: when false, each connection is returned only its own actors.");
  public static final NodeType TYPE = new Type();

  private static final String OWN_TEAM = "By their own team";

  private final ActorsWithOwnTeam withOwnTeam;

  private TeamNode(NodeDef def, OwnedActors owned, ActorsWithOwnTeam withOwnTeam) {
    super(def, owned);
    this.withOwnTeam = withOwnTeam;
  }

  @Override
  public void add(Actor actor, RouteDef.Mode mode, NodeContext context) {
    if (actor.def().team() != null) {
      withOwnTeam.add(actor);
    } else {
      super.add(actor, mode, context);
    }
  }

  @Override
  public void remove(Actor actor, NodeContext context) {
    if (withOwnTeam.contains(actor)) {
      withOwnTeam.remove(actor);
    } else {
      super.remove(actor, context);
    }
  }

  @Override
  public void redefined(Actor actor, ActorDef before, RouteDef.Mode mode, NodeContext context) {
    if ((before.team() == null) != (actor.def().team() == null)) {
      remove(actor, context);
      add(actor, mode, context);
    }
  }

  @Override
  public void prepare(List<NetViewer> viewers, NodeContext context) {
    super.prepare(viewers, context);
    withOwnTeam.prepare(context.world());
  }

  @Override
  public void gather(NetViewer viewer, GatheredLists out, NodeContext context) {
    for (int member : sources(viewer.player())) {
      out.add(
          def.name(),
          context.world().players().get(member).name(),
          owned.of(member),
          def.get(IGNORE_CULL));
    }
    if (!withOwnTeam.isEmpty()) {
      out.add(def.name(), OWN_TEAM, ofOwnTeam(viewer.player()), def.get(IGNORE_CULL));
    }
  }

  @Override
  public @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context) {
    if (withOwnTeam.contains(actor)) {
      return explainOwnTeam(actor, viewer.player());
    }
    int holder = owned.holder(actor);
    if (holder == Actor.NONE) {
      return owned.waiting(actor, context);
    }
    Player player = viewer.player();
    String whose =
        owned.describeHolder(actor, context)
            + " ("
            + teamOf(context.world().players().get(holder))
            + ")";
    if (sources(player).contains(holder)) {
      return NodeDecision.returned(def.name(), whose)
          .ignoringCull(def.get(IGNORE_CULL))
          .remarking(holder == player.index() ? "owned by this client" : "owned by a teammate");
    }
    return player.teammates().contains(holder)
        ? NodeDecision.withheld(def.name(), Reason.OTHER_OWNER, whose + ", and share is off")
        : NodeDecision.hidden(
            def.name(),
            Reason.OTHER_TEAM,
            whose + ", and " + player.name() + " is in " + teamOf(player),
            NodeDecision.Secrecy.UNLESS_SHARED);
  }

  @Override
  public NodeDescription describe(@Nullable Player player, NodeContext context) {
    NodeDescription own = super.describe(player, context);
    if (player == null) {
      return own;
    }
    List<NodeDescription.Listing> lists = new ArrayList<>(own.lists());
    for (int member : sources(player)) {
      if (member != player.index()) {
        lists.addAll(
            context.listing(
                "Teammate " + context.world().players().get(member).name(), owned.of(member)));
      }
    }
    lists.addAll(context.listing(OWN_TEAM, ofOwnTeam(player)));
    return NodeDescription.of(def.name(), List.copyOf(lists));
  }

  @Override
  public void forEachHeld(NetViewer viewer, NodeContext context, IntConsumer actor) {
    sources(viewer.player())
        .forEach(member -> Arrays.stream(owned.of(member).toArray()).forEach(actor));
    Arrays.stream(ofOwnTeam(viewer.player()).toArray()).forEach(actor);
  }

  @Override
  public GraphNode copy() {
    return new TeamNode(def, new OwnedActors(owned), new ActorsWithOwnTeam(withOwnTeam));
  }

  /**
   * The actors with a team of their own that are returned to this player: its team's, and those
   * that it owns.
   */
  private ActorIdList ofOwnTeam(Player player) {
    ActorIdList shared =
        withOwnTeam.ofTeam(def.get(SHARE) && player.connected() ? player.team() : null);
    ActorIdList own = withOwnTeam.ownedBy(player);
    if (own.isEmpty()) {
      return shared;
    }
    ActorIdList both = shared.copy();
    Arrays.stream(own.toArray()).forEach(both::add);
    return both;
  }

  private NodeDecision explainOwnTeam(Actor actor, Player player) {
    String whose = "holds it for its own team " + actor.team();
    if (!player.isOnSideOf(actor)) {
      return NodeDecision.hidden(
          def.name(),
          Reason.OTHER_TEAM,
          whose + ", and " + player.name() + " is in " + teamOf(player),
          NodeDecision.Secrecy.UNLESS_SHARED);
    }
    boolean owns = actor.connection() == player.index();
    if (!owns && !def.get(SHARE)) {
      return NodeDecision.withheld(def.name(), Reason.OTHER_OWNER, whose + ", and share is off");
    }
    return NodeDecision.returned(
            def.name(), owns ? whose + ", and for its owner " + player.name() : whose)
        .ignoringCull(def.get(IGNORE_CULL))
        .remarking(owns ? "it owns it" : "it is in its team");
  }

  /** The players whose actors are returned to this player. */
  private List<Integer> sources(Player player) {
    return def.get(SHARE) ? player.teammates() : List.of(player.index());
  }

  private static String teamOf(Player player) {
    return player.team() == null ? "no team" : "team " + player.team();
  }

  private static final class Type extends NodeType {
    Type() {
      super(
          "team",
          "Returns to each connection the actors that its team owns.",
          List.of(IGNORE_CULL, SHARE, OwnedActors.FOLLOW_OWNER, OwnedActors.RETRY_PENDING),
          Trait.NEEDS_OWNER);
    }

    @Override
    public GraphNode create(NodeDef node) {
      return new TeamNode(node, new OwnedActors(node), new ActorsWithOwnTeam());
    }

    @Override
    public HidingScope hidingScope(NodeDef node) {
      return HidingScope.BY_TAG_OR_OWNER;
    }

    @Override
    public TagUse tagUse(NodeDef node) {
      return new TagUse(List.of(), List.of(), node.get(SHARE));
    }

    @Override
    public boolean ignoresCull(NodeDef node) {
      return node.get(IGNORE_CULL);
    }

    @Override
    public void lint(GraphLint lint) {
      for (LintActor actor : lint.scene().actors) {
        ActorClass type = actor.type();
        List<NodeDef> teams = actor.nodes(this::is);
        if (type.cullDistance() > 0
            && type.distancePriority() != 0
            && !teams.isEmpty()
            && teams.stream().noneMatch(node -> node.get(IGNORE_CULL))) {
          NodeDef node = teams.get(0);
          lint.report()
              .add(
                  LintCode.TEAM_STILL_CULLED,
                  actor.actor,
                  node.name(),
                  () ->
                      new LintReport.Text(
                          lint.scene().pointers.node(node, actor.pointer),
                          node.name()
                              + " returns "
                              + actor.name()
                              + " to its team, but the filter still drops it "
                              + (lint.catalog().recordsPlace(lint.graph(), actor.nodes)
                                  ? "beyond " + Names.figure(type.cullDistance())
                                  : "for a viewer farther than "
                                      + Names.figure(type.cullDistance())
                                      + " from the origin")
                              + ".",
                          "Switch on ignoreCull on " + node.name() + "."))
              .by(() -> lint.set(node, IGNORE_CULL, true));
        }
      }
    }

    @Override
    public void proposeRemedies(GraphRemedies remedies, NodeDef node, NodeDecision decision) {
      Actor actor = remedies.actor();
      RemedyList list = remedies.list();
      String ownTeam = actor.def().team();
      if (ownTeam != null) {
        remedies.switchOn(node, SHARE);
        list.joinTeams(actor);
        return;
      }
      if (!remedies.retryPending(node, decision)) {
        if (!node.get(SHARE) && actor.connection() != list.player().index()) {
          remedies.switchOn(node, SHARE);
        } else if (list.player().teammates().contains(actor.connection())) {
          remedies.switchOn(node, OwnedActors.FOLLOW_OWNER);
        }
      }
      if (actor.connection() != Actor.NONE) {
        list.joinTeams(actor);
        return;
      }
      if (actor.relations().player() != Actor.NONE) {
        String owner = list.world().players().get(actor.relations().player()).name();
        list.add(Remedy.Size.CLIENT, "Connect " + owner, new Command.Join(owner));
      }
      list.giveOwnership(actor);
    }

    @Override
    public void proposeRangeRemedies(GraphRemedies remedies, NodeDef node) {
      remedies.switchOn(node, IGNORE_CULL);
      remedies.bringInRange();
    }

    @Override
    public void proposeRemoval(GraphRemedies remedies, NodeDef node) {
      remedies.switchOff(node, IGNORE_CULL);
      remedies.disown(node);
      remedies.list().leaveTeamOf(remedies.actor());
    }
  }
}
