package repscope.replication.graph.grid;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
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
import repscope.model.world.ViewerDef;
import repscope.replication.graph.GraphLint;
import repscope.replication.graph.NodeType;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.LintReport.Text;
import repscope.replication.lint.SceneDryRun;
import repscope.util.Names;

/**
 * Traps of grids: old locations, no cull distance, the bias, too many cells, and settings that need
 * each other.
 */
final class GridChecks {
  private static final String CLAMPED = ", so it is clamped into the edge cells.";
  private static final String REBUILT =
      ", so all cells are made again. That is slow in a large game.";

  private final GraphLint lint;
  private final SceneDryRun scene;
  private final LintReport findings;

  /** The geometry of each grid that is rebuilt, after all of its rebuilds. */
  private final Map<String, GridGeometry> lowered = new HashMap<>();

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
        belowBias(member, grid, geometry);
        fastPathOff(member, grid);
      }
    }
    for (NodeDef grid : lint.nodes(GridNodeType.TYPE)) {
      viewers(lowered.getOrDefault(grid.name(), GridNodeType.geometry(grid)));
      bucketsIgnored(grid);
      fastPathUnused(grid);
    }
  }

  private void staticMover(LintActor member, NodeDef grid) {
    if (member.mode == RouteDef.Mode.STATIC && moves(member, 0)) {
      String pointer = scene.pointers.route(member.route, member.pointer);
      findings
          .about(LintCode.STATIC_MOVER, member.actor, grid.name(), pointer)
          .says(
              "%s moves, but is routed to %s as static: its cells and its distance check keep the place where it spawned.",
              member.name(), grid.name())
          .advises(
              "Route %s as dynamic, or as dormancy if it sleeps while it stands still.",
              member.actor.ownRoute() != null ? member.name() : member.type().name())
          .byAll(() -> lint.route(member, member.nodes, RouteDef.Mode.DYNAMIC));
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
    if (grid.get(GridNodeType.SPATIAL_FREQUENCY) && isDynamic(member)) {
      findings
          .about(
              LintCode.NO_CULL_DISTANCE,
              member.actor,
              grid.name(),
              scene.pointers.cullDistance(member, member.pointer))
          .says(
              "%s skips %s, because spatialFrequency needs a cull distance and %s has none.",
              grid.name(),
              member.name(),
              member.cullDistanceAt != null ? "it" : "the class " + type.name())
          .advises(
              type.alwaysRelevant()
                  ? "Route %s to an actorList."
                  : "Give %s a cull distance, or route it to an actorList.",
              type.alwaysRelevant() ? type.name() : member.cullDistanceHolder())
          .byAll(() -> lint.route(member, NodeType.Trait.RETURNS_TO_ALL));
    } else {
      findings
          .add(
              LintCode.ZERO_CULL_IN_GRID,
              member.actor,
              grid.name(),
              () -> ownCellOnly(member, grid))
          .byAll(() -> lint.route(member, NodeType.Trait.RETURNS_TO_ALL));
    }
  }

  /** Whether a grid reads its place in each tick, at some time. */
  private boolean isDynamic(LintActor member) {
    return !member.actor.initiallyDormant()
        && (member.mode == RouteDef.Mode.DYNAMIC
            || (member.mode == RouteDef.Mode.DORMANCY && !member.staysDormant()));
  }

  /** Whether the grid leaves ticks between an actor's turns, which the fast path can fill. */
  private static boolean hasGaps(NodeDef grid) {
    return grid.get(GridNodeType.SPATIAL_FREQUENCY) || grid.get(GridNodeType.BUCKETS) > 1;
  }

  private void fastPathOff(LintActor member, NodeDef grid) {
    boolean waits =
        grid.get(GridNodeType.SPATIAL_FREQUENCY)
            || (hasGaps(grid) && member.actor.def().level() == null);
    if (member.type().fastShared()
        && !grid.get(GridNodeType.FAST_PATH)
        && waits
        && isDynamic(member)
        && moves(member, 0)) {
      findings
          .about(
              LintCode.FAST_PATH_OFF,
              member.actor,
              grid.name(),
              scene.pointers.node(grid, member.pointer))
          .says(
              "%s is fastShared, but %s has no fastPath, so its position is sent only on its turns.",
              member.name(), grid.name())
          .advises(
              "Switch on fastPath on %s%s.",
              grid.name(), lint.graph().preset() == null ? "" : " in a graph that is written out")
          .by(() -> lint.set(grid, GridNodeType.FAST_PATH, true));
    }
  }

  /** A preset is left alone, because it serves many scenes. */
  private void fastPathUnused(NodeDef grid) {
    if (!grid.get(GridNodeType.FAST_PATH) || lint.graph().preset() != null) {
      return;
    }
    String pointer = scene.pointers.node(grid, "/graph") + "/fastPath";
    String lead = "The fast path of " + grid.name() + " sends nothing: ";
    List<LintActor> held =
        scene.actors.stream()
            .filter(member -> member.nodes.contains(grid) && isDynamic(member))
            .toList();
    if (!hasGaps(grid)) {
      findings
          .add(
              LintCode.FAST_PATH_UNUSED,
              pointer,
              lead + "with one bucket, every tick is each actor's turn.",
              "Raise buckets, or switch off fastPath.")
          .by(() -> lint.set(grid, GridNodeType.FAST_PATH, false));
    } else if (held.stream().noneMatch(member -> member.type().fastShared())) {
      held.stream()
          .filter(member -> moves(member, 0))
          .findFirst()
          .ifPresent(
              mover ->
                  findings
                      .add(
                          LintCode.FAST_PATH_UNUSED,
                          pointer,
                          lead + "none of its dynamic actors is fastShared.",
                          "Set fastShared on " + mover.type().name() + ", or switch off fastPath.")
                      .by(mover, ClassSettings.FAST_SHARED, true));
    }
  }

  private void bucketsIgnored(NodeDef grid) {
    if (grid.get(GridNodeType.SPATIAL_FREQUENCY)
        && grid.settings().containsKey(GridNodeType.BUCKETS.name())
        && grid.get(GridNodeType.BUCKETS) > 1) {
      findings
          .add(
              LintCode.BUCKETS_IGNORED,
              scene.pointers.node(grid, "/graph") + "/buckets",
              "%s ignores its %s buckets, because spatialFrequency replaces them."
                  .formatted(grid.name(), grid.get(GridNodeType.BUCKETS)),
              "Remove buckets, or switch off spatialFrequency.")
          .by(() -> lint.set(grid, GridNodeType.SPATIAL_FREQUENCY, false));
    }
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
            scene.pointers.cullDistance(member, member.pointer),
            member.name() + " has cull distance 0" + effect,
            "Give "
                + member.cullDistanceHolder()
                + " a cull distance, or route it to an actorList.");
  }

  private void tooManyCells(LintActor member, NodeDef node, GridGeometry grid) {
    ActorClass type = member.type();
    if (grid.blockAround(
            member.actor.def().at().x(), member.actor.def().at().y(), type.cullDistance())
        .isTooWide()) {
      Supplier<Text> text =
          () ->
              new Text(
                  scene.pointers.cullDistance(member, scene.pointers.node(node, member.pointer)),
                  "%s would fill a vast number of cells of %s: its cull distance is %s and a cell is %s wide."
                      .formatted(
                          member.name(),
                          grid.node(),
                          Names.figure(type.cullDistance()),
                          Names.figure(grid.cellSize())),
                  "Raise cellSize, lower the cull distance, or route "
                      + type.name()
                      + " to an actorList.");
      findings
          .add(LintCode.TOO_MANY_CELLS, member.actor, grid.node(), text)
          .by(() -> lint.set(node, GridNodeType.CELL_SIZE, type.cullDistance()));
    }
  }

  private void belowBias(LintActor member, NodeDef node, GridGeometry grid) {
    ActorDef def = member.actor.def();
    if (member.actor.initiallyDormant()) {
      return;
    }
    belowBias(member, node, grid, member.pointer, List.of(def.at()));
    if (isDynamic(member)) {
      if (def.patrol() != null) {
        belowBias(member, node, grid, member.pointer, def.patrol().points());
      }
      member.visits.forEach((step, places) -> belowBias(member, node, grid, step, places));
    }
  }

  private void belowBias(
      LintActor member, NodeDef node, GridGeometry grid, String pointer, List<Vec> places) {
    for (Vec place : places) {
      if (!grid.isBelowBias(place.x(), place.y())) {
        continue;
      }
      boolean rebuilds = node.get(GridNodeType.REBUILD);
      if (rebuilds) {
        lowered.put(
            node.name(), lowered.getOrDefault(node.name(), grid).loweredFor(place.x(), place.y()));
      }
      findings
          .add(
              rebuilds ? LintCode.GRID_REBUILT : LintCode.BELOW_BIAS,
              member.actor,
              grid.node(),
              () ->
                  new Text(
                      pointer,
                      below(member.name(), place, grid) + (rebuilds ? REBUILT : CLAMPED),
                      remedy(grid)))
          .by(() -> lowerBias(grid, place));
    }
  }

  private void viewers(GridGeometry grid) {
    scene.clients.forEach(
        (pointer, client) -> {
          viewer(client.name(), client.viewAt(), pointer, grid);
          splitScreen(client.name(), client.splitScreen(), pointer, grid);
        });
    List<ScriptStep> script = scene.scene.script();
    for (int i = 0; i < script.size(); i++) {
      if (script.get(i).command() instanceof Command.SetClient c) {
        viewer(c.client(), c.viewAt() == null ? null : c.viewAt().value(), "/script/" + i, grid);
        splitScreen(
            c.client(),
            Objects.requireNonNullElse(c.splitScreen(), List.of()),
            "/script/" + i,
            grid);
      }
    }
  }

  private void splitScreen(
      String client, List<ViewerDef> viewers, String pointer, GridGeometry grid) {
    for (int i = 0; i < viewers.size(); i++) {
      viewer(client, viewers.get(i).viewAt(), pointer + "/splitScreen/" + i, grid);
    }
  }

  private void viewer(String client, @Nullable Vec at, String pointer, GridGeometry grid) {
    if (at != null && grid.isBelowBias(at.x(), at.y())) {
      String message = below("The viewer of " + client, at, grid) + CLAMPED;
      findings
          .add(LintCode.BELOW_BIAS, pointer + "/viewAt", message, remedy(grid))
          .by(() -> lowerBias(grid, at));
    }
  }

  private static String below(String who, Vec at, GridGeometry grid) {
    String place = FigureText.place(new Vec(at.x(), at.y(), 0));
    String bias = FigureText.place(new Vec(grid.biasX(), grid.biasY(), 0));
    return "%s at %s is below the bias of %s %s".formatted(who, place, grid.node(), bias);
  }

  private static String remedy(GridGeometry grid) {
    return "Lower the bias of " + grid.node() + " to below the lowest corner of the map.";
  }

  /** Lowers the bias by whole cells, to one cell below this place and all that the scene names. */
  private Command lowerBias(GridGeometry grid, Vec place) {
    List<Vec> places =
        Stream.concat(Stream.of(place), scene.actors.stream().flatMap(LintActor::placesSoFar))
            .toList();
    NodeDef node =
        lint.nodes(GridNodeType.TYPE).stream()
            .filter(each -> each.name().equals(grid.node()))
            .findFirst()
            .orElseThrow();
    Vec bias =
        new Vec(
            below(grid.biasX(), grid.cellSize(), places.stream().mapToDouble(Vec::x)),
            below(grid.biasY(), grid.cellSize(), places.stream().mapToDouble(Vec::y)),
            0);
    return lint.set(node, GridNodeType.BIAS, bias);
  }

  private static double below(double bias, double cell, DoubleStream coordinates) {
    double lowest = coordinates.min().orElse(bias);
    return lowest >= bias
        ? bias
        : Math.max(-Vec.LIMIT, bias - (Math.ceil((bias - lowest) / cell) + 1) * cell);
  }
}
