package repscope.analysis.why;

import repscope.frame.Decision;
import repscope.frame.NodeDecision;
import repscope.frame.Presence;
import repscope.model.graph.NodeDef;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.replication.NetConnection;
import repscope.replication.graph.grid.GridNode;
import repscope.replication.graph.nodes.FrequencyLimiterNode;
import repscope.replication.graph.nodes.TagFilterNode;
import repscope.replication.legacy.LegacyDriver;
import repscope.util.Names;

/** Words the one sentence on why a client has or lacks an actor. */
final class ActorExplanation {
  final Cause cause;
  final int since;
  private final AnswerContext facts;
  private final TickObservation now;

  ActorExplanation(AnswerContext facts, Cause cause, int since) {
    this.facts = facts;
    this.cause = cause;
    this.since = since;
    now = facts.now;
  }

  Explanation tell() {
    boolean ofHaving = cause == Cause.DELIVERED || cause == Cause.FLICKERING;
    return new Explanation(
        cause,
        since,
        head()
            + (ofHaving ? ", " + facts.since(since) + ": " + clause().with("") : ": " + because())
            + tail()
            + ".");
  }

  /** The cause as a clause, with its tick and figures. */
  String because() {
    boolean dated =
        switch (cause) {
          case DESTROYED, NOT_SPAWNED, WAITING, IN_FLIGHT, LOST -> false;
          default -> true;
        };
    return clause().with(dated ? ", " + facts.since(since) : "");
  }

  private String head() {
    String client = facts.client;
    String actor = facts.actor;
    if (cause == Cause.FLICKERING) {
      return client + " has " + actor + " only on and off";
    }
    if (!now.has) {
      return client + " lacks " + actor;
    }
    if (now.presence == Presence.LACKS) {
      return client + " has only an earlier, destroyed " + actor + ", and lacks the present one";
    }
    return switch (cause) {
      case DELIVERED -> client + " has " + actor;
      case STARVED -> client + " has " + actor + ", but misses updates";
      case CLOSING -> client + " has " + actor + ", but gets no updates for a moment";
      case DESTROYED -> client + " still has " + actor;
      case DORMANT -> client + " keeps a copy of " + actor + " that gets no updates";
      default ->
          facts.history.onlyForRpc
              ? client + " has " + actor + " only because an RPC opened its channel"
              : client + " keeps a stale copy of " + actor;
    };
  }

  /** What becomes of a copy that the server no longer sends. */
  private String tail() {
    if (now.obstacle == null || now.presence == Presence.LACKS) {
      return "";
    }
    if (cause == Cause.DESTROYED) {
      return ", and the news has not arrived";
    }
    if (cause == Cause.DORMANT) {
      return facts.differences().stream()
          .findFirst()
          .map(difference -> "; " + difference)
          .orElse("");
    }
    return "; " + ChainBuilder.channel(facts);
  }

  private CauseText clause() {
    if (now.obstacle != null) {
      return now.obstacle;
    }
    LinkDef link = facts.connection().link();
    return switch (cause) {
      case FLICKERING ->
          CauseText.of(
              cause,
              "its channel times out "
                  + FigureText.ticks(facts.history.timeout)
                  + " after each turn, and "
                  + node()
                  + (facts.history.gap == 0
                      ? " takes longer than that to give it another"
                      : " gives it one only every " + FigureText.ticks(facts.history.gap)));
      case CLOSING ->
          CauseText.of(
              cause,
              "its channel is closing and cannot open again until the client acknowledges that");
      case IN_FLIGHT, LOST ->
          facts.history.transit.clause("it", link, facts.sim.world().tickRate());
      case STARVED ->
          link.bytesPerSecond() == 0
              ? CauseText.of(cause, "the link was starved until its limit was lifted")
              : new CauseText(
                  cause,
                  "",
                  "the link is starved",
                  Names.figure(link.bytesPerSecond())
                      + " bytes a second are too few for all that is relevant");
      case WAITING -> CauseText.of(cause, waiting());
      default -> delivered();
    };
  }

  private String waiting() {
    if (now.tick == 0) {
      return "no tick has run yet, and nothing stands in its way";
    }
    Actor actor = facts.subject();
    if (BlockingCauses.isDependent(facts.decision())) {
      return "it waits for the next send of " + actor.def().dependsOn() + ", with which it travels";
    }
    int period = actor.type().period();
    int lastSent = facts.decision().lastSent();
    if (facts.sim.graphDef().isLegacy()) {
      return "it is relevant, and waits for the legacy driver, which takes it every "
          + FigureText.ticks(period);
    }
    return lastSent > 0 && lastSent + period > now.tick && actor.forcedAt() <= lastSent
        ? "it was last sent in tick "
            + lastSent
            + " and is not due again until tick "
            + (lastSent + period)
        : "it waits for its turn in " + node();
  }

  /** The node whose turns the actor goes by. */
  private String node() {
    NetConnection connection = facts.connection();
    NodeDecision offer =
        BlockingCauses.offer(
            facts.sim.decision(
                connection, new BlockingCauses(facts.sim, connection).head(facts.subject())));
    return offer == null
        ? "the graph"
        : offer.node().replace(LegacyDriver.NAME, "the legacy driver");
  }

  private CauseText delivered() {
    Decision decision = facts.decision();
    NodeDecision offer = BlockingCauses.offer(decision);
    if (offer == null) {
      return CauseText.of(cause, "it is sent with " + facts.subject().def().dependsOn());
    }
    NodeDef node = BlockingCauses.node(facts.sim.graphDef(), offer.node());
    if (node == null) {
      return CauseText.of(cause, "the legacy driver finds it relevant");
    }
    // The words of a node that takes turns change with each tick.
    String text =
        GridNode.TYPE.is(node)
            ? node.name() + " has it in the viewer's cell"
            : FrequencyLimiterNode.TYPE.is(node)
                ? node.name() + " returns it in turn"
                : ChainBuilder.said(offer);
    return new CauseText(
        cause,
        "",
        text + revealed(node),
        now.actorId == facts.connection().player().pawn() ? "" : ChainBuilder.range(facts));
  }

  /** Names a filter above the node that the actor got past although it has a hiding tag. */
  private String revealed(NodeDef holder) {
    for (NodeDef filter : facts.sim.graphDef().allNodes()) {
      GameplayTag tag =
          TagFilterNode.TYPE.is(filter) && isAbove(filter, holder)
              ? GameplayTag.firstMatch(
                  facts.subject().tags().tags(), filter.get(TagFilterNode.HIDE_TAGS))
              : null;
      if (tag != null) {
        return ", and "
            + filter.name()
            + " reveals it"
            + (filter.get(TagFilterNode.REVEAL_TAGS).isEmpty() ? " to its own team" : "")
            + " in spite of "
            + tag;
      }
    }
    return "";
  }

  private static boolean isAbove(NodeDef node, NodeDef other) {
    return node.children().stream()
        .anyMatch(child -> child.name().equals(other.name()) || isAbove(child, other));
  }
}
