package repscope.replication.iris;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.graph.IrisDef.Filter;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.World;
import repscope.replication.channel.ActorChannel;
import repscope.replication.channel.NetConnection;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Reads back what Iris decided for one connection. */
record IrisDecisions(IrisSystem iris, NetConnection connection) {
  Reason reason(Actor actor) {
    if (!actor.alive()) {
      return Reason.DESTROYED;
    }
    ScopeEntry entry = inScope(actor);
    if (entry == null) {
      return requireNonNull(whyOut(actor, false).withheld());
    }
    Reason result = Reason.fromByte(entry.result);
    ActorChannel channel = connection.channels.find(actor.id());
    return result == Reason.SENT && channel != null ? channel.outcome() : result;
  }

  Presence presence(Actor actor) {
    ReplicaView replica = connection.client().replica(actor.id());
    if (replica == null) {
      return Presence.LACKS;
    }
    if (replica.tornOff()) {
      return Presence.TORN_OFF;
    }
    if (replica.fromMap() && actor.alive()) {
      return Presence.FROM_MAP;
    }
    return !actor.alive() || inScope(actor) == null
        ? Presence.STALE
        : reason(actor) == Reason.DORMANT ? Presence.DORMANT : Presence.HAS;
  }

  Decision decision(Actor actor) {
    int id = actor.id();
    ScopeEntry entry = actor.alive() ? inScope(actor) : null;
    Reason reason = reason(actor);
    int tick = iris.world.tick();
    boolean lingering = entry != null && entry.isLingering(tick);
    List<NodeDecision> nodes =
        !actor.alive()
            ? List.of()
            : List.of(entry == null ? whyOut(actor, true) : whyIn(actor, entry));
    return new Decision(
        reason,
        nodes,
        flatDistance(actor),
        iris.objects.filter(id) == Filter.SPATIAL ? actor.type().cullDistance() : 0,
        entry != null,
        connection.channels.lastSent(id),
        connection.channelState(id),
        entry != null && lingering ? leavesAt(entry) : null,
        reason == Reason.DORMANT && hasArrived(actor),
        connection.candidateFor(id),
        false,
        Snapshots.periodOf(actor.type(), iris.world.tickRate()),
        lingering,
        null);
  }

  @Nullable ScopeEntry inScope(Actor actor) {
    ScopeEntry entry = iris.entry(connection.player(), actor);
    return entry != null && entry.isInScope() ? entry : null;
  }

  /** Why the actor is not in the scope. Details may be left out unless they are wanted in words. */
  NodeDecision whyOut(Actor actor, boolean inWords) {
    Filter filter = iris.objects.filter(actor.id());
    World world = iris.world;
    if (!actor.alive()) {
      return NodeDecision.withheld(
          "", Reason.DESTROYED, "it was destroyed in tick " + actor.destroyedAt());
    }
    if (filter == null) {
      return actor.tornOff()
          ? NodeDecision.withheld(
              "", Reason.TORN_OFF, "it was torn off in tick " + actor.tornOffAt())
          : NodeDecision.withheld(
              "", Reason.INITIALLY_DORMANT, "it is initially dormant, and has not been flushed");
    }
    if (filter == Filter.OWNER && actor.connection() != connection.player().index()) {
      return out(
          filter,
          "allows it only for its owner, "
              + (actor.connection() == Actor.NONE
                  ? "and it has no owning connection"
                  : world.players().get(actor.connection()).name()));
    }
    FilterGroups.Group group = iris.groups.excluding(actor, connection.viewer, world).orElse(null);
    if (group != null) {
      return NodeDecision.hidden(
              group.name(),
              Reason.EXCLUDED,
              inWords ? "holds it, as " + group.explain(actor, connection.viewer, world) : "",
              NodeDecision.Secrecy.ALWAYS)
          .labelled("the exclusion " + group.name());
    }
    if (!connection.player().hasLevelOf(actor)) {
      return NodeDecision.levelNotLoaded("", actor).labelled("Iris");
    }
    if (world.tick() == 0) {
      return NodeDecision.withheld("", Reason.NOT_ITS_TURN, "Iris has not filtered anything yet");
    }
    return out(
        filter,
        inWords
            ? (filter == Filter.SPATIAL
                    ? "does not allow it: " + range(actor)
                    : "allows no connection")
                + otherWaysIn(actor)
            : "");
  }

  /** Such as "it is 18,109 away in X and Y; the cull distance is 15,000". */
  String range(Actor actor) {
    double cull = actor.type().cullDistance();
    double distance = flatDistance(actor);
    Vec recorded = iris.objects.place(actor.id());
    return "it is %s%s away%s in X and Y%s; the cull distance is %s"
        .formatted(
            distance > cull && Math.round(distance) == Math.round(cull) ? "just over " : "",
            Names.figure(distance),
            FigureText.from(connection.viewpoints(), connection.player(), iris.world),
            recorded.distance(actor.at()) < 1
                ? ""
                : ", from "
                    + FigureText.place(recorded)
                    + " where it went dormant or was last flushed",
            cull == 0 ? "0, which is only that very spot" : Names.figure(cull));
  }

  private boolean hasArrived(Actor actor) {
    ReplicaView replica = connection.client().replica(actor.id());
    return replica != null && !replica.fromMap();
  }

  private NodeDecision whyIn(Actor actor, ScopeEntry entry) {
    String name = iris.lists.names.get(entry.via);
    return (switch (entry.via) {
          case ScopeEntry.NO_FILTER ->
              NodeDecision.returned(
                      name, "has no filter for its class, so every connection has it in scope")
                  .labelled("Iris");
          case ScopeEntry.OWNER ->
              NodeDecision.returned(name, "allows it, as " + connection.name() + " owns it")
                  .labelled(title(Filter.OWNER));
          case ScopeEntry.SPATIAL ->
              NodeDecision.returned(
                      name,
                      !entry.isLingering(iris.world.tick())
                          ? "allows it, as it is in range"
                          : "still allows it, as it was in range in tick " + entry.lastInRange)
                  .labelled(title(Filter.SPATIAL));
          case ScopeEntry.DEPENDENT ->
              NodeDecision.returned(
                      name, "it depends on " + actor.def().dependsOn() + ", which is in scope")
                  .labelled("");
          case ScopeEntry.HYSTERESIS ->
              NodeDecision.returned(
                      name,
                      "keeps it in scope until tick "
                          + leavesAt(entry)
                          + ", as it was last allowed in tick "
                          + entry.lastAllowed)
                  .labelled("hysteresis");
          case ScopeEntry.TEAR_OFF ->
              NodeDecision.returned(name, "it is torn off, and stays in scope until its last send")
                  .labelled("");
          default ->
              NodeDecision.returned(
                      name,
                      "holds it, as "
                          + iris.groups
                              .inclusions
                              .get(entry.via - ScopeEntry.FIRST_INCLUSION)
                              .explain(actor, connection.viewer, iris.world))
                  .labelled("the inclusion " + name);
        })
        .ignoringCull(entry.via != ScopeEntry.SPATIAL);
  }

  /** The first tick in which it is out of scope, unless it is allowed again. */
  int leavesAt(ScopeEntry entry) {
    int lastAllowed =
        entry.via == ScopeEntry.SPATIAL
            ? entry.lastInRange + iris.settings.framesBeforeCulling() - 1
            : entry.lastAllowed;
    return lastAllowed + iris.settings.hysteresis() + 1;
  }

  String otherWaysIn(Actor actor) {
    String parent = actor.def().dependsOn();
    return (parent == null ? "" : "; " + parent + ", on which it depends, is not in scope")
        + iris.groups.inclusions.stream()
            .map(
                group ->
                    "; the inclusion "
                        + group.name()
                        + " does not hold it, as "
                        + group.explain(actor, connection.viewer, iris.world))
            .collect(Collectors.joining());
  }

  private double flatDistance(Actor actor) {
    Vec at = iris.objects.place(actor.id());
    return connection.viewpoints().stream()
        .mapToDouble(viewer -> viewer.flatDistance(at))
        .min()
        .orElseThrow();
  }

  private static NodeDecision out(Filter filter, String detail) {
    return NodeDecision.withheld(IrisSystem.nameOf(filter), Reason.OUT_OF_SCOPE, detail)
        .labelled(title(filter));
  }

  private static String title(Filter filter) {
    return "the " + EnumCodes.of(filter) + " filter";
  }
}
