package repscope.explain.why;

import repscope.graph.Finding;
import repscope.graph.FrequencyLimiterNode;
import repscope.graph.GridNode;
import repscope.graph.LegacyDriver;
import repscope.graph.NodeDef;
import repscope.graph.TagFilterNode;
import repscope.net.Connection;
import repscope.net.LinkDef;
import repscope.net.Presence;
import repscope.net.Verdict;
import repscope.tags.Tag;
import repscope.world.Actor;
import repscope.world.Names;

/** Words the one sentence on why a client has or lacks an actor. */
final class ActorStory {
  final Cause cause;
  final int since;
  private final Case facts;
  private final Sighting now;

  ActorStory(Case facts, Cause cause, int since) {
    this.facts = facts;
    this.cause = cause;
    this.since = since;
    now = facts.now;
  }

  Telling tell() {
    boolean ofHaving = cause == Cause.DELIVERED || cause == Cause.FLICKERING;
    return new Telling(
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
          facts.journey.onlyForRpc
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
    return "; " + Chain.channel(facts);
  }

  private Clause clause() {
    if (now.obstacle != null) {
      return now.obstacle;
    }
    LinkDef link = facts.connection().link();
    return switch (cause) {
      case FLICKERING ->
          Clause.of(
              cause,
              "its channel times out "
                  + Words.ticks(facts.journey.timeout)
                  + " after each turn, and "
                  + node()
                  + (facts.journey.gap == 0
                      ? " takes longer than that to give it another"
                      : " gives it one only every " + Words.ticks(facts.journey.gap)));
      case CLOSING ->
          Clause.of(
              cause,
              "its channel is closing and cannot open again until the client acknowledges that");
      case IN_FLIGHT, LOST ->
          facts.journey.transit.clause("it", link, facts.sim.world().tickRate());
      case STARVED ->
          link.bytesPerSecond() == 0
              ? Clause.of(cause, "the link was starved until its limit was lifted")
              : new Clause(
                  cause,
                  "",
                  "the link is starved",
                  Names.figure(link.bytesPerSecond())
                      + " bytes a second are too few for all that is relevant");
      case WAITING -> Clause.of(cause, waiting());
      default -> delivered();
    };
  }

  private String waiting() {
    if (now.tick == 0) {
      return "no tick has run yet, and nothing stands in its way";
    }
    Actor actor = facts.subject();
    if (Obstacles.isDependent(facts.verdict())) {
      return "it waits for the next send of " + actor.def().dependsOn() + ", with which it travels";
    }
    int period = actor.type().period();
    int lastSent = facts.verdict().lastSent();
    if (facts.sim.graphDef().isLegacy()) {
      return "it is relevant, and waits for the legacy driver, which takes it every "
          + Words.ticks(period);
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
    Connection connection = facts.connection();
    Finding offer =
        Obstacles.offer(
            facts.sim.verdict(
                connection, new Obstacles(facts.sim, connection).head(facts.subject())));
    return offer == null
        ? "the graph"
        : offer.node().replace(LegacyDriver.NAME, "the legacy driver");
  }

  private Clause delivered() {
    Verdict verdict = facts.verdict();
    Finding offer = Obstacles.offer(verdict);
    if (offer == null) {
      return Clause.of(cause, "it is sent with " + facts.subject().def().dependsOn());
    }
    NodeDef node = Obstacles.node(facts.sim.graphDef(), offer.node());
    if (node == null) {
      return Clause.of(cause, "the legacy driver finds it relevant");
    }
    // The words of a node that takes turns change with each tick.
    String text =
        GridNode.TYPE.is(node)
            ? node.name() + " has it in the viewer's cell"
            : FrequencyLimiterNode.TYPE.is(node)
                ? node.name() + " returns it in turn"
                : Chain.said(offer);
    return new Clause(
        cause,
        "",
        text + revealed(node),
        now.actorId == facts.connection().player().pawn() ? "" : Chain.range(facts));
  }

  /** Names a filter above the node that the actor got past although it has a hiding tag. */
  private String revealed(NodeDef holder) {
    for (NodeDef filter : facts.sim.graphDef().allNodes()) {
      Tag tag =
          TagFilterNode.TYPE.is(filter) && isAbove(filter, holder)
              ? Tag.firstMatch(facts.subject().tags().tags(), filter.get(TagFilterNode.HIDE_TAGS))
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
