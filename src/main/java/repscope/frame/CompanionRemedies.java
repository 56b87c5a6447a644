package repscope.frame;

import org.jspecify.annotations.Nullable;
import repscope.frame.advice.Remedy;
import repscope.frame.advice.Remedy.Durability;
import repscope.frame.advice.Remedy.Size;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Presence;
import repscope.model.classes.ClassSettings;
import repscope.model.world.Actor;
import repscope.util.Names;

/**
 * Proposes ways to send an actor together with the actor that carries it, or with one that it
 * carries.
 */
public record CompanionRemedies(
    RemedyList list, Frame frame, ConnectionView connection, Actor actor) {
  /** The actor's holder, if the client is sent that. */
  public @Nullable Actor sentHolder() {
    Actor holder = frame.world().holderOf(actor);
    return holder != null && isSent(holder) ? holder : null;
  }

  /** The actor's holder, if the client is not sent that. */
  public @Nullable Actor withheldHolder() {
    Actor holder = frame.world().holderOf(actor);
    return holder != null && !isSent(holder) ? holder : null;
  }

  /** An actor that this one carries, and that the client is sent. */
  public @Nullable Actor sentRider() {
    return frame.world().actors().stream()
        .filter(other -> actor.equals(frame.world().holderOf(other)) && isSent(other))
        .findFirst()
        .orElse(null);
  }

  /** Whether the client is sent an actor that this one travels with. */
  public boolean isLeftBehind() {
    return sentHolder() != null || sentRider() != null;
  }

  /** Whether the client is sent the other actor, or keeps it dormant. */
  public boolean isSent(Actor other) {
    Presence presence = frame.presence(connection, other);
    return (presence == Presence.HAS || presence == Presence.DORMANT)
        && !frame.replication().isLingering(connection, other);
  }

  /** Whether a node keeps the other actor secret from the client. */
  public boolean isHidden(Actor other) {
    return frame.decision(connection, other).hider() != null;
  }

  /** Gives the actor the cull distance of a companion that the client is sent. */
  void matchLongerRange() {
    Actor other = sentHolder() != null ? sentHolder() : sentRider();
    if (other != null && other.type().cullDistance() > actor.type().cullDistance()) {
      matchRange(other);
    }
  }

  /** Gives the actor the cull distance of a holder that the client is not sent. */
  void matchShorterRange() {
    Actor other = withheldHolder();
    double own = actor.type().cullDistance();
    if (other != null
        && !other.isWithinCullDistance(connection.nearestViewer(other.at()).at())
        && (own == 0 || own > other.type().cullDistance())) {
      matchRange(other);
    }
  }

  private void matchRange(Actor other) {
    double cull = other.type().cullDistance();
    String same = " the cull distance of " + other.name() + " (" + Names.figure(cull) + ")";
    if (list.fits(actor, 1, cull)) {
      list.add(
          Remedy.of(
                  Size.ACTOR,
                  "Give " + actor.name() + same,
                  RemedyList.setActor(actor, "cullDistance", cull))
              .lasting(Durability.SAME_RANGE));
    }
    if (actor.def().cullDistance() == null
        && !other.type().isA(actor.type().name())
        && list.fits(actor, list.members(actor.type()), cull)) {
      list.add(
          RemedyList.setClass(actor, "Give the class %s" + same, ClassSettings.CULL_DISTANCE, cull)
              .lasting(Durability.SAME_RANGE));
    }
  }
}
