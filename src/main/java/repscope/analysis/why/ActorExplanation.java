package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import repscope.frame.Phrase;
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

  Explanation tell(boolean unwanted) {
    boolean ofHaving = cause == Cause.DELIVERED || cause == Cause.FLICKERING;
    String why = ofHaving ? ", " + facts.since(since) + ": " + clause().with("") : ": " + because();
    return new Explanation(
        cause,
        since,
        Names.joinPresent(
            " ", head() + why + tail() + ".", new DecidingFacts(facts).of(cause, unwanted)));
  }

  /** The cause as a clause, with its tick and figures. */
  String because() {
    boolean dated =
        switch (cause) {
          case DESTROYED,
              GHOST,
              TORN_OFF,
              INITIALLY_DORMANT,
              NOT_SPAWNED,
              WAITING,
              IN_FLIGHT,
              LOST ->
              false;
          default -> true;
        };
    return clause().with(dated ? ", " + facts.since(since) : "");
  }

  /** Whether the client has the actor and gets its updates, rightly or not. */
  boolean isUpdated() {
    return cause == Cause.DELIVERED || isSentOutOfRange();
  }

  /** For an actor that is delivered, but whose changes have to wait. */
  Explanation tellDelay(Cause delay) {
    int from = facts.history.delaySince;
    CauseText why = facts.explainer().explainDelay(facts.connection(), facts.subject(), delay);
    return new Explanation(
        delay,
        from,
        "%s has %s, but its updates come late: %s."
            .formatted(facts.client, facts.actor, why.with(", " + facts.since(from))));
  }

  private boolean isSentOutOfRange() {
    return now.outOfRange != null && now.outOfRange.cause() == cause;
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
    if (now.presence == Presence.FROM_MAP) {
      return client + " has only the map's copy of " + actor;
    }
    if (now.presence == Presence.TORN_OFF) {
      return client + " keeps a torn-off copy of " + actor;
    }
    if (isSentOutOfRange()) {
      return client
          + " has "
          + actor
          + (facts.decision().lingering() ? " only for now" : " although it is out of range");
    }
    return switch (cause) {
      case GHOST -> client + " keeps a ghost of " + actor;
      case TORN_OFF ->
          client + (facts.history.hadLastSend ? " has " : " keeps a stale copy of ") + actor;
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
    if (cause == Cause.TORN_OFF) {
      return afterTearOff() + firstDifference();
    }
    if (isSentOutOfRange() && facts.decision().lingering()) {
      return "; " + facts.say(Phrase.GOES_ON_SENDING) + ", and " + ChainBuilder.channel(facts);
    }
    if (now.obstacle == null || now.presence == Presence.LACKS || cause == Cause.GHOST) {
      return "";
    }
    if (cause == Cause.DESTROYED) {
      return facts.history.hadLastSend
          ? ", but it was torn off before that, so the copy will stay"
          : ", and the news has not arrived";
    }
    return cause == Cause.DORMANT || now.presence == Presence.FROM_MAP
        ? firstDifference()
        : "; " + ChainBuilder.channel(facts);
  }

  private String firstDifference() {
    return facts.differences().stream().findFirst().map(first -> "; " + first).orElse("");
  }

  /** What became of the last send of a torn-off actor. */
  private String afterTearOff() {
    Actor actor = facts.subject();
    int joinedAt = facts.connection().joinedAt();
    if (now.presence == Presence.TORN_OFF) {
      return ", so the copy stays and never changes"
          + (actor.alive()
              ? ""
              : ", although the server destroyed the actor in tick " + actor.destroyedAt());
    }
    if (facts.history.hadLastSend) {
      return ", and its last send is on its way";
    }
    if (joinedAt > actor.tornOffAt()) {
      return ", before the client joined in tick " + joinedAt + ", and is never sent again";
    }
    if (facts.history.closedAt >= actor.tornOffAt()) {
      CauseText held = facts.history.heldBack;
      return ", and "
          + facts.say(Phrase.CLOSED)
          + " in tick "
          + facts.history.closedAt
          + ", before its last send"
          + (held == null ? "" : ". What held that send back: " + held.with(""));
    }
    if (now.presence == Presence.DORMANT) {
      return ", and a dormant copy is told nothing of that";
    }
    return facts.sawBefore(actor.tornOffAt())
        ? ", when " + facts.say(Phrase.WAS_NOT_OPEN) + ", and is never sent again"
        : ", and is never sent again";
  }

  private CauseText clause() {
    if (now.obstacle != null) {
      return now.obstacle;
    }
    if (isSentOutOfRange()) {
      return requireNonNull(now.outOfRange);
    }
    LinkDef link = facts.connection().link();
    return switch (cause) {
      case FLICKERING -> CauseText.of(cause, flickering());
      case CLOSING -> CauseText.of(cause, facts.say(Phrase.CLOSING));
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
    if (actor.tornOff()) {
      return CauseText.of(
          cause, "it was torn off in tick " + actor.tornOffAt() + ", and waits for its last send");
    }
    NodeDecision offer = facts.decision().offer();
    return offer == null
        ? CauseText.of(cause, "it is sent with " + actor.def().dependsOn())
        : facts.explainer().explainDelivery(facts.connection(), actor, facts.decision(), offer);
  }
}
