package repscope.analysis.why;

import java.util.List;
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
    String why = ofHaving ? ", " + facts.since(since) + ": " + clause().with("") : ": " + because();
    return new Explanation(cause, since, head() + why + tail() + ".");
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
      List<String> differences = facts.differences();
      return differences.isEmpty() ? "" : "; " + differences.get(0);
    }
    return "; " + ChainBuilder.channel(facts);
  }

  private CauseText clause() {
    if (now.obstacle != null) {
      return now.obstacle;
    }
    LinkDef link = facts.connection().link();
    return switch (cause) {
      case FLICKERING -> CauseText.of(cause, flickering());
      case CLOSING ->
          CauseText.of(
              cause,
              "its channel is closing and cannot open again until the client acknowledges that");
      case IN_FLIGHT, LOST ->
          facts.history.transit.clause("it", link, facts.frame.world().tickRate());
      case STARVED -> starved(link.bytesPerSecond());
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

  /** Compares the channel's timeout with the gaps between the actor's turns. */
  private String flickering() {
    ConnectionView connection = facts.connection();
    Actor head = new BlockingCauses(facts.frame, connection).head(facts.subject());
    NodeDecision offer = facts.frame.decision(connection, head).offer();
    String node = offer == null ? "the graph" : offer.label();
    String timeout = FigureText.ticks(facts.history.timeout);
    String turns =
        facts.history.gap == 0
            ? "takes longer than that to give it another"
            : "gives it one only every " + FigureText.ticks(facts.history.gap);
    return "its channel times out %s after each turn, and %s %s".formatted(timeout, node, turns);
  }

  private CauseText starved(double limit) {
    String figures = Names.figure(limit) + " bytes per second are too few for all that is relevant";
    return limit == 0
        ? CauseText.of(cause, "the link was starved until its limit was lifted")
        : new CauseText(cause, "", "the link is starved", figures);
  }

  private CauseText delivered() {
    Actor actor = facts.subject();
    NodeDecision offer = facts.decision().offer();
    return offer == null
        ? CauseText.of(cause, "it is sent with " + actor.def().dependsOn())
        : facts.explainer().explainDelivery(facts.connection(), actor, facts.decision(), offer);
  }
}
