package repscope.analysis.why;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Presence;
import repscope.model.world.Actor;
import repscope.util.Names;

/** Finds what stops an actor whether or not it is its turn, and builds the text for it. */
record BlockingCauses(Frame frame, ConnectionView connection) {
  /** A longer chain of parents is shortened in the text. */
  private static final int MOST_PARENTS_NAMED = 20;

  /** Null if nothing stops it. */
  @Nullable CauseText of(Actor actor, Decision decision) {
    Set<Actor> dependents = new LinkedHashSet<>();
    Actor at = actor;
    Decision decided = decision;
    while (waitsForParent(at, decided) && dependents.add(at)) {
      at = frame.world().actor(at.relations().parent());
      decided = frame.decision(connection, at);
    }
    // A parent's last send still takes its dependents along.
    boolean lastSend =
        !dependents.isEmpty()
            && at.tornOff()
            && decided.lastSent() == frame.tick()
            && decided.offer() != null;
    CauseText cause = lastSend ? null : ownCause(at, decided);
    if (cause == null || dependents.isEmpty()) {
      return cause;
    }
    List<String> parents =
        dependents.stream()
            .limit(MOST_PARENTS_NAMED)
            .map(each -> "it is sent only with " + each.def().dependsOn())
            .toList();
    int count = dependents.size();
    String chain =
        count <= MOST_PARENTS_NAMED
            ? String.join(", which is not sent: ", parents)
            : "%s, and so on through %s more actors to %s"
                .formatted(parents.get(0), Names.figure(count - 2), at.name());
    String key = count + "/" + cause.cause() + cause.key();
    String text = chain + ", which is not sent: " + cause.text();
    return new CauseText(Cause.PARENT_NOT_SENT, key, text, cause.figures());
  }

  /** Why the client has what it has of a destroyed actor. */
  CauseText ofDestroyed(Actor actor, Presence presence) {
    String destroyed = "it was destroyed in tick " + actor.destroyedAt();
    if (presence != Presence.GHOST) {
      return presence == Presence.TORN_OFF
          ? tornOff(actor)
          : CauseText.of(Cause.DESTROYED, destroyed);
    }
    double nearest =
        connection.viewpoints().stream()
            .mapToDouble(viewer -> viewer.flatDistance(actor.at()))
            .min()
            .orElseThrow();
    String figures =
        "%s away%s in X and Y; destructionDistance is %s"
            .formatted(
                Names.figure(nearest),
                FigureText.from(connection.viewpoints(), connection.player(), frame.world()),
                Names.figure(frame.replication().destructionDistance(actor)));
    return new CauseText(
        Cause.GHOST,
        "",
        destroyed + ", but a client with no channel for it is told only when a viewer is near",
        figures);
  }

  /** The actor at the head of this one's chain of parents, or itself if it is not a dependent. */
  Actor head(Actor actor) {
    Set<Integer> seen = new HashSet<>();
    Actor at = actor;
    while (seen.add(at.id())
        && at.relations().parent() != Actor.NONE
        && frame.decision(connection, at).isDependent()) {
      at = frame.world().actor(at.relations().parent());
    }
    return at;
  }

  private boolean waitsForParent(Actor actor, Decision decision) {
    return decision.isDependent()
        && !decision.dormantOnConnection()
        && connection.player().hasLevelOf(actor)
        && actor.relations().parent() != Actor.NONE;
  }

  /** What stops the actor itself, as opposed to a parent. */
  private @Nullable CauseText ownCause(Actor actor, Decision decision) {
    if (actor.loadsOnClient() && !connection.player().hasLevelOf(actor)) {
      return levelNotLoaded(actor);
    }
    if (actor.tornOff() && decision.channel() != ChannelState.OPEN) {
      return tornOff(actor);
    }
    if (actor.tornOff() && !connection.player().hasLevelOf(actor)) {
      return levelNotLoaded(actor);
    }
    if (actor.initiallyDormant()) {
      return CauseText.of(
          Cause.INITIALLY_DORMANT, "it is initially dormant, and nothing has flushed it");
    }
    CauseText own = frame.replication().explainer().explainObstacle(connection, actor, decision);
    if (own != null) {
      return own;
    }
    if (decision.dormantOnConnection()) {
      return CauseText.of(Cause.DORMANT, "it is dormant on this connection");
    }
    if (decision.isDependent()) {
      return ofDependent(actor);
    }
    NodeDecision offer = decision.offer();
    if (offer != null) {
      return decision.inRange() ? null : tooFar(actor, decision, offer);
    }
    NodeDecision farthest =
        decision.nodes().stream()
            .max(Comparator.comparingInt(node -> requireNonNull(node.withheld()).progress()))
            .orElseThrow();
    Cause cause = requireNonNull(farthest.withheld()).cause();
    // A rule's words hold values that change from tick to tick.
    boolean hasFigures = cause == Cause.HIDDEN_BY_RULE || cause == Cause.NOT_NEAREST;
    boolean inCells =
        cause == Cause.OTHER_CELL
            && frame.replication().grids().stream()
                .filter(grid -> grid.geometry().node().equals(farthest.node()))
                .anyMatch(grid -> grid.blockOf(actor) != null);
    return inCells || cause == Cause.DISTANCE_CULLED
        ? tooFar(actor, decision, farthest)
        : new CauseText(
            cause, hasFigures ? farthest.node() : farthest.clause(), farthest.clause(), "");
  }

  private CauseText ofDependent(Actor actor) {
    if (!connection.player().hasLevelOf(actor)) {
      return levelNotLoaded(actor);
    }
    if (actor.relations().parent() != Actor.NONE) {
      return CauseText.of(Cause.PARENT_NOT_SENT, "the chain of parents is a circle");
    }
    String parent = requireNonNull(actor.def().dependsOn());
    String fate = frame.world().find(parent) == null ? "has not spawned" : "was destroyed";
    return CauseText.of(
        Cause.PARENT_NOT_SENT, "it is sent only with " + parent + ", which " + fate);
  }

  private CauseText tooFar(Actor actor, Decision decision, NodeDecision node) {
    return frame.replication().explainer().explainOutOfRange(connection, actor, decision, node);
  }

  private static CauseText levelNotLoaded(Actor actor) {
    return CauseText.of(
        Cause.LEVEL_NOT_LOADED, "the client has not loaded the level " + actor.def().level());
  }

  private static CauseText tornOff(Actor actor) {
    return CauseText.of(Cause.TORN_OFF, "it was torn off in tick " + actor.tornOffAt());
  }
}
