package repscope.replication.graph.grid;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import repscope.frame.GridGeometry;
import repscope.frame.advice.LintCode;
import repscope.frame.decision.FigureText;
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
import repscope.replication.lint.LintReport.Text;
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
        GridGeometry geometry = GridNodeType.geometry(grid);
        tooManyCells(member, grid, geometry);
        belowBias(member, geometry);
      }
    }
    lint.nodes(GridNodeType.TYPE).stream().map(GridNodeType::geometry).forEach(this::viewers);
  }

  private void staticMover(LintActor member, NodeDef grid) {
    if (scene.scene.graph().routes().get(member.route).as() == RouteDef.Mode.STATIC
        && moves(member, 0)) {
      String pointer = scene.pointers.route(member.route, member.pointer);
      findings
          .about(LintCode.STATIC_MOVER, member.actor, grid.name(), pointer)
          .says(
              "%s moves, but is routed to %s as static: its cells and its distance check keep the place where it spawned.",
              member.name(), grid.name())
          .advises(
              "Route %s as dynamic, or as dormancy if it sleeps while it stands still.",
              member.type().name());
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
        LintCode.ZERO_CULL_IN_GRID, member.actor, grid.name(), () -> ownCellOnly(member, grid));
  }

  private Text ownCellOnly(LintActor member, NodeDef grid) {
    ActorClass type = member.type();
    String effect =
        ", which puts it in its own cell of %s alone: a viewer just across the cell's edge does not get it."
            .formatted(grid.name());
    return type.alwaysRelevant()
        ? new Text(
            scene.pointers.route(member.route, member.pointer),
            member.name() + " is alwaysRelevant and so has no cull distance" + effect,
            "Route " + type.name() + " to an actorList.")
        : new Text(
            scene.pointers.setting(type, ClassSettings.CULL_DISTANCE, member.pointer),
            member.name() + " has cull distance 0" + effect,
            "Give " + type.name() + " a cull distance, or route it to an actorList.");
  }

  private void tooManyCells(LintActor member, NodeDef node, GridGeometry grid) {
    ActorClass type = member.type();
    if (grid.blockAround(member.actor.x(), member.actor.y(), type.cullDistance()).isTooWide()) {
      Supplier<Text> text =
          () ->
              new Text(
                  scene.pointers.setting(
                      type, ClassSettings.CULL_DISTANCE, scene.pointers.node(node, member.pointer)),
                  "%s would fill a vast number of cells of %s: its cull distance is %s and a cell is %s wide."
                      .formatted(
                          member.name(),
                          grid.node(),
                          Names.figure(type.cullDistance()),
                          Names.figure(grid.cellSize())),
                  "Raise cellSize, lower the cull distance, or route "
                      + type.name()
                      + " to an actorList.");
      findings.add(LintCode.TOO_MANY_CELLS, member.actor, grid.node(), text);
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
        Supplier<Text> text =
            () -> new Text(pointer, clamped(member.name(), place, grid), remedy(grid));
        findings.add(LintCode.BELOW_BIAS, member.actor, grid.node(), text);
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
      String message = clamped("The viewer of " + client, at, grid);
      findings.add(LintCode.BELOW_BIAS, pointer + "/viewAt", message, remedy(grid));
    }
  }

  private static String clamped(String who, Vec at, GridGeometry grid) {
    String place = FigureText.place(new Vec(at.x(), at.y(), 0));
    String bias = FigureText.place(new Vec(grid.biasX(), grid.biasY(), 0));
    return "%s at %s is below the bias of %s %s, so it is clamped into the edge cells."
        .formatted(who, place, grid.node(), bias);
  }

  private static String remedy(GridGeometry grid) {
    return "Lower the bias of " + grid.node() + " to below the lowest corner of the map.";
  }
}
