package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.Presence;
import repscope.model.world.Actor;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectProblems;

/** Builds the one sentence on why a client's value of a property differs from the server's. */
final class PropertyExplanation {
  private final AnswerContext facts;
  private final ActorExplanation actor;
  private final PropertyHistory history;

  PropertyExplanation(AnswerContext facts, ActorExplanation actor, PropertyHistory history) {
    this.facts = facts;
    this.actor = actor;
    this.history = history;
  }

  Explanation tell(String path) {
    PropertyHistory.Entry entry = history.of(path);
    String name = facts.actor + "/" + (entry == null ? path : entry.reading.path());
    if (facts.now.decision == null) {
      return new Explanation(
          actor.cause,
          actor.since,
          facts.client + " is not sent " + name + ": " + actor.because() + ".");
    }
    if (entry == null) {
      return new Explanation(
          Cause.NO_SUCH_PROPERTY,
          facts.now.tick,
          "Neither the server nor " + facts.client + " has " + name + " in this tick.");
    }
    PropertyComparison reading = entry.reading;
    if (!reading.differs()) {
      return new Explanation(
          Cause.DELIVERED,
          entry.since,
          facts.client
              + " has the server's value of "
              + name
              + ", "
              + PropertyComparison.show(reading.server())
              + ", "
              + facts.since(entry.since)
              + ".");
    }
    String head =
        facts.client
            + " has "
            + (reading.client() == null ? "no value" : PropertyComparison.show(reading.client()))
            + " for "
            + name
            + " and the server has "
            + PropertyComparison.show(reading.server());
    Cause barred = reading.barred();
    // An initialOnly value is still sent with the actor, or with a subobject that the client does
    // not have yet.
    if (barred != null
        && (barred != Cause.INITIAL_ONLY || (reading.client() != null && isOpenedWithout(entry)))) {
      return new Explanation(
          barred,
          entry.since,
          head + ", " + facts.since(entry.since) + ": " + rule(barred, reading) + ".");
    }
    if (facts.now.presence == Presence.LACKS) {
      return new Explanation(
          actor.cause,
          actor.since,
          head + ", as it lacks " + facts.actor + ": " + actor.because() + ".");
    }
    PacketsInTransit transit = entry.transit;
    if (transit != null
        && (facts.now.obstacle == null || !transit.isLost())
        && facts.now.tick <= transit.sentAt + longestWait(transit)) {
      CauseText clause =
          transit.clause("the change", facts.connection().link(), facts.frame.world().tickRate());
      return new Explanation(clause.cause(), transit.sentAt, head + ": " + clause.with("") + ".");
    }
    if (actor.cause != Cause.DELIVERED) {
      String changed =
          entry.changedAt > actor.since ? "; the value changed in tick " + entry.changedAt : "";
      return new Explanation(
          actor.cause,
          Math.max(entry.since, actor.since),
          head + ", as " + facts.actor + " is not updated: " + actor.because() + changed + ".");
    }
    int period = facts.subject().type().period();
    return new Explanation(
        Cause.WAITING,
        entry.changedAt,
        head
            + ": the change of tick "
            + entry.changedAt
            + " waits for the actor's next send"
            + (period > 1 ? " (its period is " + FigureText.ticks(period) + ")." : "."));
  }

  /** If the actor is no longer sent, a change that is overdue will never arrive. */
  private int longestWait(PacketsInTransit transit) {
    return facts.now.obstacle == null || transit.packets == 0 ? facts.now.tick : facts.now.delay;
  }

  private boolean isOpenedWithout(PropertyHistory.Entry entry) {
    return facts.now.channel() == ChannelState.OPEN && facts.history.openedAt < entry.changedAt;
  }

  private String rule(Cause barred, PropertyComparison reading) {
    Actor subject = facts.subject();
    Subobject part = reading.subobject() == null ? null : subject.subobject(reading.subobject());
    String owner =
        subject.connection() == Actor.NONE
            ? "no client"
            : facts.frame.world().players().get(subject.connection()).name();
    return switch (barred) {
      case OWNER_ONLY ->
          (part != null && part.origin() == Subobject.Origin.ABILITY
                  ? "a running ability goes only to the owner"
                  : "it is ownerOnly")
              + ", and "
              + owner
              + " owns "
              + facts.actor;
      case SKIP_OWNER -> "it is skipOwner, and " + owner + " owns " + facts.actor;
      case INITIAL_ONLY -> "it is initialOnly, so it is sent only when the channel opens";
      default ->
          reading.subobject()
              + " stays on the server, as "
              + SubobjectProblems.cause(requireNonNull(requireNonNull(part).obstacle()));
    };
  }
}
