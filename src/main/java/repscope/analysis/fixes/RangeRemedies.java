package repscope.analysis.fixes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.analysis.fixes.Remedy.Size;
import repscope.analysis.why.FigureText;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.replication.NetConnection;
import repscope.replication.graph.ReplicationGraph;
import repscope.replication.graph.grid.GridNode;
import repscope.replication.graph.nodes.ActorListNode;
import repscope.replication.graph.nodes.TeamNode;
import repscope.sim.Simulation;
import repscope.util.Names;

/** Proposes changes for an actor that is out of range, or in other cells than the viewer. */
final class RangeRemedies {
  /** A change that fills more is no small one, and its trial could exhaust the heap. */
  private static final int MOST_CELL_ENTRIES = 2_000_000;

  private final Simulation sim;
  private final NetConnection connection;
  private final Player player;
  private final GraphEdits edits;
  private final List<Remedy> changes;

  RangeRemedies(Simulation sim, NetConnection connection, List<Remedy> changes) {
    this.sim = sim;
    this.connection = connection;
    this.changes = changes;
    player = connection.player();
    edits = new GraphEdits(sim.graphDef());
  }

  /** {@code distance} is the greatest that a cull distance would have to cover. */
  void propose(Actor actor, @Nullable NodeDef node, double distance) {
    if (node != null && TeamNode.TYPE.is(node)) {
      changes.add(edits.switchOn(node, TeamNode.IGNORE_CULL));
    }
    if (sim.driver() instanceof ReplicationGraph graph
        && graph.routeOf(actor) != ReplicationGraph.NO_ROUTE
        && graph.places().of(actor.id()).distance(actor.at()) >= 1) {
      RouteDef route = graph.def().routes().get(graph.routeOf(actor));
      if (route.as() == RouteDef.Mode.DORMANCY) {
        changes.add(BlockingRemedies.wake(actor));
      }
      List<NodeDef> same =
          graph.def().allNodes().stream()
              .filter(each -> route.to().stream().anyMatch(each.name()::equalsIgnoreCase))
              .toList();
      changes.add(
          Remedy.of(
              Size.SETTING,
              "Route the class " + actor.type().name() + " as dynamic",
              edits.reroute(actor, same, RouteDef.Mode.DYNAMIC)));
      // Setting a class routes its actors again, which would seem to help until the actor moved on.
      return;
    }
    Actor judged = actor;
    for (int hops = 0;
        node == null
            && judged.type().useOwnerRelevancy()
            && judged.relations().ownerActor() != Actor.NONE
            && hops < sim.world().livingCount();
        hops++) {
      judged = sim.world().actor(judged.relations().ownerActor());
    }
    ActorClass type = judged.type();
    double needed = judged == actor ? distance : judged.at().distance(connection.viewer().at());
    if (!type.alwaysRelevant() && !type.onlyRelevantToOwner()) {
      for (double cull : new double[] {roundUp(needed), roundUp(needed * 1.5)}) {
        if (cull > type.cullDistance() && cull <= Vec.LIMIT && fits(judged, cull)) {
          changes.add(
              Remedy.of(
                      Size.SETTING,
                      "Raise the cull distance of the class "
                          + type.name()
                          + " to "
                          + Names.figure(cull),
                      new Command.SetClass(type.name(), ClassSettings.ofCullDistance(cull)))
                  .inFamily("cull " + type.name()));
        }
      }
    }
    approach(judged);
    if (node != null && GridNode.TYPE.is(node) && type.cullDistance() == 0) {
      changes.add(edits.routeTo(actor, ActorListNode.TYPE, "ForEveryone", Size.SETTING));
    }
  }

  /** Whether the grids could hold the actor's whole class at this cull distance. */
  private boolean fits(Actor actor, double cull) {
    long members =
        sim.world().actors().stream()
            .filter(other -> other.type().isA(actor.type().name()))
            .count();
    return sim.grids().stream()
        .allMatch(
            grid ->
                grid.blockOf(actor) == null
                    || (double) members
                            * grid.geometry().blockAround(actor.x(), actor.y(), cull).cells()
                        <= MOST_CELL_ENTRIES);
  }

  /** Brings the viewer to half the cull distance from the actor. */
  private void approach(Actor actor) {
    Vec from = connection.viewer().at();
    Vec to = actor.at();
    double share = actor.type().cullDistance() / 2 / Math.max(1, from.distance(to));
    Vec near =
        new Vec(
            Math.rint(to.x() + (from.x() - to.x()) * share) + 0.0,
            Math.rint(to.y() + (from.y() - to.y()) * share) + 0.0,
            Math.rint(to.z() + (from.z() - to.z()) * share) + 0.0);
    if (share >= 1) {
      return;
    }
    if (player.viewAt() != null || player.pawn() == Actor.NONE) {
      changes.add(
          Remedy.of(
                  Size.PLACE,
                  "Move the camera of " + player.name() + " to " + FigureText.place(near),
                  new Command.SetClient(player.name(), null, new Command.To<>(near), null, null))
              .inFamily("approach"));
    } else {
      String pawn = sim.world().actor(player.pawn()).name();
      changes.add(
          Remedy.of(
                  Size.PLACE,
                  "Move " + pawn + " to " + FigureText.place(near),
                  new Command.Move(pawn, near, null, null))
              .inFamily("approach"));
    }
  }

  private static double roundUp(double distance) {
    return Math.floor(distance / 500) * 500 + 500;
  }
}
