package repscope.ui.panels.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.ReplicationView;
import repscope.lesson.Exercise;
import repscope.lesson.LessonStep;
import repscope.lesson.SetUpFacts;
import repscope.model.scene.Scene;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.Palette;
import repscope.ui.map.ActorMarkers;
import repscope.ui.map.MapCapture;
import repscope.ui.map.MapSnapshot;
import repscope.ui.map.MapView;
import repscope.ui.session.Selection;
import repscope.ui.summary.TeamColours;
import repscope.util.Names;

/**
 * What the window shows in place of its panels while a question is open: where the server's actors
 * are, and how the scene is defined. Nothing in it comes from a connection or a decision.
 */
record SetUpView(
    int tick, MapSnapshot map, List<SetUpFacts.Section> facts, @Nullable String actor) {
  /** Runs the scene to the step's start, away from the window's run. */
  static SetUpView of(Scene scene, LessonStep step, Exercise.Prediction prediction) {
    Frame frame = SetUpFacts.frameOf(scene, step);
    MapSnapshot.Grid grid =
        frame.replication().grids().stream()
            .findFirst()
            .map(ReplicationView.Grid::geometry)
            .map(cells -> new MapSnapshot.Grid(cells.cellSize(), cells.biasX(), cells.biasY()))
            .orElse(null);
    String actor = step.actor() != null ? step.actor() : prediction.measure().actor();
    return new SetUpView(
        step.start(),
        map(frame.world(), new TeamColours(scene), grid, actor),
        SetUpFacts.of(scene, frame.graphDef(), frame.world(), actor, prediction.tick()),
        actor);
  }

  Node node(Palette palette) {
    Selection selection = new Selection();
    selection.selectActor(actor);
    MapView view = new MapView(palette, selection, null);
    view.setId("set-up-map");
    view.show(map);
    ScrollPane list = new ScrollPane(table());
    list.setFitToWidth(true);
    list.getStyleClass().add("set-up-facts");
    HBox.setHgrow(view, Priority.ALWAYS);
    VBox root =
        Controls.titled(
            "The set-up in tick " + Names.figure(tick),
            new HBox(view, list),
            Controls.label("The panels come back when you answer", "muted"));
    root.setId("set-up");
    root.getStylesheets().add(Fxml.stylesheet("lessons"));
    return root;
  }

  private Node table() {
    GridPane table = new GridPane();
    table.getStyleClass().add("set-up-table");
    for (SetUpFacts.Section section : facts) {
      table.add(Controls.paragraph(section.title(), "panel-title"), 0, table.getRowCount(), 2, 1);
      for (SetUpFacts.Line line : section.lines()) {
        Label name = Controls.label(line.name());
        name.setMinWidth(Region.USE_PREF_SIZE);
        GridPane.setValignment(name, VPos.TOP);
        table.addRow(table.getRowCount(), name, Controls.paragraph(line.detail(), "muted"));
      }
    }
    return table;
  }

  private static MapSnapshot map(
      WorldView world, TeamColours colours, MapSnapshot.@Nullable Grid grid, String selected) {
    Map<String, ActorMarkers.Shape> shapes = MapCapture.shapesOf(world);
    Function<Actor, ActorMarkers.Shape> shape =
        actor -> shapes.getOrDefault(actor.type().name(), ActorMarkers.Shape.SQUARE);
    ActorMarkers.Builder markers = new ActorMarkers.Builder(world.livingCount());
    world.actors().stream()
        .filter(Actor::alive)
        .forEach(
            each ->
                markers.add(
                    each.name(),
                    each.x(),
                    each.y(),
                    shape.apply(each),
                    MapCapture.colour(world, colours, each.team(), each),
                    ActorMarkers.State.PLAIN));
    List<MapSnapshot.Viewer> viewers = new ArrayList<>();
    for (Player player : world.players().all()) {
      Vec at = world.viewpoint(player);
      viewers.add(
          new MapSnapshot.Viewer(player.name(), at.x(), at.y(), colours.ofClient(player), null));
    }
    Actor focus = world.living(selected);
    MapSnapshot.CullRange reach =
        focus == null || shape.apply(focus) == ActorMarkers.Shape.PLACELESS
            ? null
            : new MapSnapshot.CullRange(focus.x(), focus.y(), focus.type().cullDistance(), null);
    return new MapSnapshot(markers.build(), viewers, grid, reach, world.geometry());
  }
}
