package repscope.analysis.why;

import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Presence;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.util.Names;

/** Builds the one sentence on why a client has or lacks an actor. */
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
          facts.history.transit.clause("it", link, facts.frame.world().tickRate());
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
    if (facts.decision().isDependent()) {
      return "it waits for the next send of " + actor.def().dependsOn() + ", with which it travels";
    }
    return facts.explainer().explainWait(actor, facts.decision());
  }

  /** The node that gives the actor its turns. */
  private String node() {
    ConnectionView connection = facts.connection();
    NodeDecision offer =
        facts
            .frame
            .decision(connection, new BlockingCauses(facts.frame, connection).head(facts.subject()))
            .offer();
    return offer == null ? "the graph" : offer.label();
  }

  private CauseText delivered() {
    NodeDecision offer = facts.decision().offer();
    return offer == null
        ? CauseText.of(cause, "it is sent with " + facts.subject().def().dependsOn())
        : facts
            .explainer()
            .explainDelivery(facts.connection(), facts.subject(), facts.decision(), offer);
  }
}
