package repscope.replication.graph.grid;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.GridGeometry;
import repscope.frame.advice.LintCode;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.replication.graph.GraphLint;
import repscope.replication.graph.NodeType;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.util.Names;

/** Traps of grids: old locations, no cull distance, the bias, and too many cells. */
final class GridChecks {
  private final GraphLint lint;
  private final SceneDryRun scene;
  private final LintReport findings;

  GridChecks(GraphLint lint) {
    this.lint = lint;
    scene = lint.scene();
    findings = lint.report();
  }

  void run() {
    for (LintActor member : scene.actors) {
      for (NodeDef grid : member.nodes(GridNodeType.TYPE::is)) {
        staticMover(member, grid);
        zeroCull(member, grid);
        tooManyCells(member, grid);
        belowBias(member, GridNodeType.geometry(grid));
      }
    }
    lint.nodes(GridNodeType.TYPE).stream().map(GridNodeType::geometry).forEach(this::viewers);
  }

  private void staticMover(LintActor member, NodeDef grid) {
    if (scene.scene.graph().routes().get(member.route).as() == RouteDef.Mode.STATIC
        && moves(member, 0)) {
      findings.add(
          LintCode.STATIC_MOVER,
          member.actor,
          grid.name(),
          () ->
              new LintReport.Text(
                  scene.pointers.route(member.route, member.pointer),
                  member.name()
                      + " moves, but is routed to "
                      + grid.name()
                      + " as static: its cells and its distance check keep the place where it spawned.",
                  "Route "
                      + member.type().name()
                      + " as dynamic, or as dormancy if it sleeps while it stands still."));
    }
  }

  private boolean moves(LintActor member, int depth) {
    int leader = member.actor.relations().leader();
    return member.roams()
        || !member.visits.isEmpty()
        || (leader != Actor.NONE && depth == 0 && moves(scene.actors.get(leader), 1));
  }

  private void zeroCull(LintActor member, NodeDef grid) {
    ActorClass type = member.type();
    if (type.cullDistance() != 0
        || lint.isIn(member, NodeType.Trait.RETURNS_TO_ALL)
        || (type.onlyRelevantToOwner() && !type.alwaysRelevant())) {
      return;
    }
    findings.add(
        LintCode.ZERO_CULL_IN_GRID,
        member.actor,
        grid.name(),
        () ->
            new LintReport.Text(
                type.alwaysRelevant()
                    ? scene.pointers.route(member.route, member.pointer)
                    : scene.pointers.setting(type, ClassSettings.CULL_DISTANCE, member.pointer),
                member.name()
                    + (type.alwaysRelevant()
                        ? " is alwaysRelevant and so has no cull distance"
                        : " has cull distance 0")
                    + ", which puts it in its own cell of "
                    + grid.name()
                    + " alone: a viewer just across the cell's edge does not get it.",
                type.alwaysRelevant()
                    ? "Route " + type.name() + " to an actorList."
                    : "Give " + type.name() + " a cull distance, or route it to an actorList."));
  }

  private void tooManyCells(LintActor member, NodeDef grid) {
    if (GridNodeType.geometry(grid)
        .blockAround(member.actor.x(), member.actor.y(), member.type().cullDistance())
        .isTooWide()) {
      findings.add(
          LintCode.TOO_MANY_CELLS,
          member.actor,
          grid.name(),
          () ->
              new LintReport.Text(
                  scene.pointers.setting(
                      member.type(),
                      ClassSettings.CULL_DISTANCE,
                      scene.pointers.node(grid, member.pointer)),
                  member.name()
                      + " would fill a vast number of cells of "
                      + grid.name()
                      + ": its cull distance is "
                      + Names.figure(member.type().cullDistance())
                      + " and a cell is "
                      + Names.figure(grid.get(GridNodeType.CELL_SIZE))
                      + " wide.",
                  "Raise cellSize, lower the cull distance, or route "
                      + member.type().name()
                      + " to an actorList."));
    }
  }

  private void belowBias(LintActor member, GridGeometry grid) {
    ActorDef def = member.actor.def();
    belowBias(member, grid, member.pointer, List.of(def.at()));
    if (def.patrol() != null) {
      belowBias(member, grid, member.pointer, def.patrol().points());
    }
    member.visits.forEach((step, places) -> belowBias(member, grid, step, places));
  }

  private void belowBias(LintActor member, GridGeometry grid, String pointer, List<Vec> places) {
    for (Vec place : places) {
      if (grid.isBelowBias(place.x(), place.y())) {
        findings.add(
            LintCode.BELOW_BIAS,
            member.actor,
            grid.node(),
            () -> new LintReport.Text(pointer, clamped(member.name(), place, grid), remedy(grid)));
      }
    }
  }

  private void viewers(GridGeometry grid) {
    scene.clients.forEach(
        (pointer, client) -> viewer(client.name(), client.viewAt(), pointer, grid));
    List<ScriptStep> script = scene.scene.script();
    for (int i = 0; i < script.size(); i++) {
      if (script.get(i).command() instanceof Command.SetClient c && c.viewAt() != null) {
        viewer(c.client(), c.viewAt().value(), "/script/" + i, grid);
      }
    }
  }

  private void viewer(String client, @Nullable Vec at, String pointer, GridGeometry grid) {
    if (at != null && grid.isBelowBias(at.x(), at.y())) {
      findings.add(
          LintCode.BELOW_BIAS,
          pointer + "/viewAt",
          clamped("The viewer of " + client, at, grid),
          remedy(grid));
    }
  }

  private static String clamped(String who, Vec at, GridGeometry grid) {
    return who
        + " at ("
        + Math.round(at.x())
        + ", "
        + Math.round(at.y())
        + ") is below the bias of "
        + grid.node()
        + " ("
        + Math.round(grid.biasX())
        + ", "
        + Math.round(grid.biasY())
        + "), so it is clamped into the edge cells.";
  }

  private static String remedy(GridGeometry grid) {
    return "Lower the bias of " + grid.node() + " to below the lowest corner of the map.";
  }
}
