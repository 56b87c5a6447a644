package repscope.analysis.lint;

import java.util.function.Function;
import java.util.stream.Stream;
import repscope.frame.ReplicationView;
import repscope.frame.advice.LintCode;
import repscope.model.classes.ActorClass;
import repscope.model.command.Command;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ViewerDef;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintClient;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.replication.registry.NodeTypes;
import repscope.util.Names;

/**
 * Finds actors that are destroyed while a client that has a copy, but no channel, is too far away
 * to be told.
 */
record GhostChecks(SceneDryRun scene, LintReport findings, ReplicationView system) {
  private static final Setting<Boolean> TRICKLE =
      NodeTypes.setting("grid", "trickle", Boolean.class);

  void destroyed(LintActor member, int tick, String pointer) {
    Actor actor = member.actor;
    double limit = system.destructionDistance(actor);
    if (limit == 0 || actor.tornOff() || !(member.isInMap() || actor.dormant())) {
      return;
    }
    Vec at = member.placesAt(tick, scene.scene.tickRate()).get(0);
    for (LintClient client : scene.players) {
      double distance =
          client.viewers.stream()
              .mapToDouble(
                  viewer ->
                      placesAt(client, viewer, tick)
                          .mapToDouble(place -> flatDistance(place, at))
                          .max()
                          .orElse(0))
              .min()
              .orElse(0);
      if (distance >= limit && hasCopyWithoutChannel(client, member, at, tick)) {
        findings
            .about(LintCode.GHOST, actor, "", pointer)
            .says(
                "%s is destroyed in tick %s, when %s can be %s away with %s and no channel. It keeps a ghost until it comes within the destructionDistance of %s.",
                member.name(),
                tick,
                client.player.name(),
                Names.figure(Math.rint(distance)),
                member.isInMap() ? "a copy from the map" : "a dormant copy",
                Names.figure(limit))
            .advises("Raise the graph's destructionDistance, or set it to 0 for no limit.")
            .by(() -> new Command.SetGraph(scene.scene.graph().with("destructionDistance", 0.0)));
        return;
      }
    }
  }

  /**
   * A placed actor's channel stays open once the client has been in range, unless the actor is
   * dormant.
   */
  private boolean hasCopyWithoutChannel(LintClient client, LintActor member, Vec at, int tick) {
    String level = member.actor.def().level();
    if (level != null && !client.levels.contains(Names.key(level))) {
      return false;
    }
    ActorClass type = member.type();
    boolean culled = type.cullDistance() > 0 && type.distancePriority() != 0;
    boolean offered =
        client.player.connected()
            && (!type.onlyRelevantToOwner()
                || member.actor.relations().player() == client.player.index());
    boolean wasSent =
        offered
            && client.allViewers.stream()
                .flatMap(
                    viewer ->
                        Stream.concat(placesSoFar(client, viewer), placesAt(client, viewer, tick)))
                .anyMatch(
                    place ->
                        !culled
                            || place.distance(at) <= type.cullDistance()
                            || trickles(member, at, place));
    return member.actor.dormant() ? wasSent || member.isInMap() : !wasSent;
  }

  /**
   * Whether a grid trickles the actor to a viewer at this place, which is beyond its cull distance.
   */
  private boolean trickles(LintActor member, Vec at, Vec viewer) {
    if (!member.actor.dormant() || member.mode == RouteDef.Mode.DYNAMIC) {
      return false;
    }
    return system.grids().stream()
        .map(ReplicationView.Grid::geometry)
        .filter(
            grid ->
                member.nodes.stream()
                    .anyMatch(node -> node.name().equals(grid.node()) && node.get(TRICKLE)))
        .anyMatch(
            grid ->
                grid.blockAround(at.x(), at.y(), member.type().cullDistance())
                    .contains(grid.cellX(viewer.x()), grid.cellY(viewer.y())));
  }

  private Stream<Vec> placesAt(LintClient client, ViewerDef viewer, int tick) {
    return places(client, viewer, target -> target.placesAt(tick, scene.scene.tickRate()).stream());
  }

  private Stream<Vec> placesSoFar(LintClient client, ViewerDef viewer) {
    return places(client, viewer, LintActor::placesSoFar);
  }

  private Stream<Vec> places(
      LintClient client, ViewerDef viewer, Function<LintActor, Stream<Vec>> ofTarget) {
    if (viewer.viewAt() != null) {
      return Stream.of(viewer.viewAt());
    }
    Actor target = viewer.viewTarget() == null ? null : scene.world.living(viewer.viewTarget());
    int id = target != null ? target.id() : client.player.pawn();
    return id == Actor.NONE ? Stream.of(Vec.ZERO) : ofTarget.apply(scene.actors.get(id));
  }

  private static double flatDistance(Vec from, Vec to) {
    return StrictMath.hypot(from.x() - to.x(), from.y() - to.y());
  }
}
