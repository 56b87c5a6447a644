package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import repscope.frame.Phrase;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectProblems;

/** Builds the one sentence on why a client's value of a property differs from the server's. */
record PropertyExplanation(AnswerContext facts, ActorExplanation actor, PropertyHistory history) {
  Explanation tell(String path) {
    TickObservation now = facts.now;
    String client = facts.client;
    PropertyHistory.Entry entry = history.of(path);
    String name = facts.actor + "/" + (entry == null ? path : entry.reading.path());
    if (now.decision == null) {
      return Explanation.of(
          actor.cause, actor.since, "%s is not sent %s: %s.", client, name, actor.because());
    }
    if (entry == null) {
      String sentence = "Neither the server nor %s has %s in this tick.".formatted(client, name);
      return new Explanation(Cause.NO_SUCH_PROPERTY, now.tick, sentence);
    }
    PropertyComparison reading = entry.reading;
    String server = PropertyComparison.show(reading.server());
    String since = facts.since(entry.since);
    if (!reading.differs()) {
      String sentence =
          "%s has the server's value of %s, %s, %s.".formatted(client, name, server, since);
      return new Explanation(Cause.DELIVERED, entry.since, sentence);
    }
    String held = reading.client() == null ? "no value" : PropertyComparison.show(reading.client());
    String head = "%s has %s for %s and the server has %s".formatted(client, held, name, server);
    Cause barred = reading.barred();
    boolean changedSinceOpen =
        now.channel() == ChannelState.OPEN && facts.history.openedAt < entry.changedAt;
    // An initialOnly value is still sent with the actor, or with a subobject that the client does
    // not have yet.
    if (barred != null
        && (barred != Cause.INITIAL_ONLY || (reading.client() != null && changedSinceOpen))) {
      return Explanation.of(barred, entry.since, "%s, %s: %s.", head, since, rule(barred, reading));
    }
    if (now.presence == Presence.LACKS) {
      return Explanation.of(
          actor.cause, actor.since, "%s, as it lacks %s: %s.", head, facts.actor, actor.because());
    }
    if (now.presence == Presence.FROM_MAP) {
      return Explanation.of(
          actor.cause,
          actor.since,
          "%s, as it has only the map's copy of %s: %s.",
          head,
          facts.actor,
          actor.because());
    }

    PacketsInTransit transit = entry.transit;
    if (transit != null && mayArrive(transit)) {
      CauseText clause =
          transit.clause("the change", facts.connection().link(), facts.frame.world().tickRate());
      return new Explanation(clause.cause(), transit.sentAt, head + ": " + clause.with("") + ".");
    }
    if (!actor.isUpdated()) {
      String changed =
          entry.changedAt > actor.since ? "; the value changed in tick " + entry.changedAt : "";
      String sentence =
          "%s, as %s is not updated: %s%s.".formatted(head, facts.actor, actor.because(), changed);
      return new Explanation(actor.cause, Math.max(entry.since, actor.since), sentence);
    }
    if (now.reason == Reason.WAITING_FOR_PRIORITY || !now.canSend(reading)) {
      Cause delay =
          now.reason == Reason.WAITING_FOR_PRIORITY ? Cause.WAITING_FOR_PRIORITY : Cause.NOT_POLLED;
      CauseText why = facts.explainer().explainDelay(facts.connection(), facts.subject(), delay);
      return Explanation.of(
          delay,
          entry.changedAt,
          "%s, since the change of tick %s: %s.",
          head,
          entry.changedAt,
          why.with(""));
    }

    int period = facts.decision().period();
    String note = period > 1 ? " (its period is " + FigureText.ticks(period) + ")" : "";
    String waits = "the change of tick " + entry.changedAt + " waits for the actor's next send";
    return new Explanation(Cause.WAITING, entry.changedAt, head + ": " + waits + note + ".");
  }

  /** If the actor is no longer sent, a change that is lost or overdue will never arrive. */
  private boolean mayArrive(PacketsInTransit transit) {
    TickObservation now = facts.now;
    // The last send of a torn-off actor is reliable.
    return now.obstacle == null
        || (now.hadLastSend && now.presence != Presence.TORN_OFF)
        || (!transit.isLost() && (transit.packets == 0 || now.tick <= transit.sentAt + now.delay));
  }

  private String rule(Cause barred, PropertyComparison reading) {
    Actor subject = facts.subject();
    Subobject part = reading.subobject() == null ? null : subject.subobject(reading.subobject());
    String owner =
        subject.connection() == Actor.NONE
            ? "no client"
            : facts.frame.world().players().get(subject.connection()).name();
    String owns = ", and " + owner + " owns " + facts.actor;
    boolean ofAbility = part != null && part.origin() == Subobject.Origin.ABILITY;
    return switch (barred) {
      case OWNER_ONLY ->
          (ofAbility ? "a running ability goes only to the owner" : "it is ownerOnly") + owns;
      case SKIP_OWNER -> "it is skipOwner" + owns;
      case NOT_IN_NET_GROUP ->
          FigureText.netGroups(requireNonNull(part), facts.connection().player());
      case INITIAL_ONLY ->
          "it is initialOnly, so it is sent only when " + facts.say(Phrase.FIRST_SEND);
      default ->
          reading.subobject()
              + " stays on the server, as "
              + SubobjectProblems.cause(requireNonNull(requireNonNull(part).obstacle()));
    };
  }
}
