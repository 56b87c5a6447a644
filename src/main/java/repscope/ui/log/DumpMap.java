package repscope.ui.log;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import repscope.net.Presence;
import repscope.sim.snapshot.Dots;
import repscope.sim.snapshot.MapSnapshot;
import repscope.sim.snapshot.TeamColours;
import repscope.ui.canvas.Camera;
import repscope.ui.canvas.MapLayer;
import repscope.ui.canvas.MapView;
import repscope.ui.canvas.Maps;
import repscope.ui.canvas.Palette;
import repscope.ui.kit.Controls;
import repscope.unreal.ActorInfo;
import repscope.unreal.Dump;
import repscope.unreal.Evidence;
import repscope.unreal.GameSettings;
import repscope.unreal.Viewer;
import repscope.world.Vec;

/** The map of a dump's actor info: places, cull circles, viewers and their channels. */
final class DumpMap {
  /** More circles than this would hide the actors, so then only the selected one's is drawn. */
  private static final int MAX_CIRCLES = 40;

  private final MapView view;
  private final Label empty =
      Controls.placeholder(
          "Net.RepGraph.PrintAllActorInfo prints the places and cull distances that draw a map.");
  private final StackPane root;
  private final LogModel model;

  DumpMap(Palette palette, LogModel model) {
    this.model = model;
    view = new MapView(palette, model.selection, null);
    view.setId("log-map");
    view.setAccessibleText("Map of the dump");
    Maps maps = new Maps();
    maps.attach(view);
    maps.addLayer(this::circles);
    Button fit = Controls.iconButton("log-fit", Feather.MAXIMIZE, "Fit all actors", view::fit);
    StackPane.setAlignment(fit, Pos.TOP_RIGHT);
    root = new StackPane(view, empty, fit);
    fit.visibleProperty().bind(view.visibleProperty());
    model.selection.hoverProperty().addListener((p, was, now) -> view.repaint());
  }

  StackPane root() {
    return root;
  }

  void fit() {
    view.fit();
  }

  void update() {
    view.show(snapshot(model.evidence(), model.settings.get(), model.selection.actor()));
    view.setVisible(view.snapshot().dots().size() > 0);
    empty.setVisible(!view.isVisible());
  }

  static MapSnapshot snapshot(Evidence evidence, GameSettings settings, @Nullable String selected) {
    List<ActorInfo> placed = placed(evidence);
    Map<String, Integer> colours = new HashMap<>();
    List<MapSnapshot.Eye> eyes = new ArrayList<>();
    List<MapSnapshot.Tie> ties = new ArrayList<>();
    ActorInfo picked = evidence.info(selected);
    Vec at = picked == null ? null : picked.at();
    for (Viewer viewer : evidence.viewers()) {
      ActorInfo pawn = evidence.info(viewer.pawn());
      if (pawn == null || pawn.at() == null) {
        continue;
      }
      MapSnapshot.Eye eye =
          new MapSnapshot.Eye(
              viewer.label(),
              pawn.at().x(),
              pawn.at().y(),
              viewer.index() % TeamColours.COUNT,
              null);
      eyes.add(eye);
      colours.put(pawn.name(), eye.colour());
      ActorInfo.Link link = selected == null ? null : evidence.link(selected, viewer);
      if (at != null
          && link != null
          && (Boolean.TRUE.equals(link.channelOpen()) || Boolean.TRUE.equals(link.dormant()))) {
        ties.add(
            new MapSnapshot.Tie(
                eye,
                at.x(),
                at.y(),
                Boolean.TRUE.equals(link.channelOpen()) ? Presence.HAS : Presence.DORMANT));
      }
    }
    Dots.Builder dots = new Dots.Builder(placed.size());
    for (ActorInfo actor : placed) {
      Vec place = requireNonNull(actor.at());
      // The engine leaves the place of an actor that it never spatializes at the origin.
      Dots.Shape shape =
          place.isZero() && cull(actor) == 0 && !colours.containsKey(actor.name())
              ? Dots.Shape.PLACELESS
              : colours.containsKey(actor.name()) ? Dots.Shape.CIRCLE : Dots.Shape.SQUARE;
      dots.add(
          actor.name(),
          place.x(),
          place.y(),
          shape,
          colours.getOrDefault(actor.name(), -1),
          Boolean.TRUE.equals(actor.dormant()) ? Dots.Mark.DORMANT : Dots.Mark.PLAIN);
    }
    MapSnapshot.Lattice grid =
        settings.cellSize() == null || settings.biasX() == null || settings.biasY() == null
            ? null
            : new MapSnapshot.Lattice(settings.cellSize(), settings.biasX(), settings.biasY());
    return new MapSnapshot(
        dots.build(),
        eyes,
        grid,
        picked == null || at == null
            ? null
            : new MapSnapshot.Reach(at.x(), at.y(), cull(picked), null),
        ties);
  }

  private void circles(MapLayer.Surface surface) {
    if (surface.snapshot().dots().size() > MAX_CIRCLES) {
      return;
    }
    Camera camera = surface.camera();
    surface.g().setStroke(surface.palette().get(Palette.Ink.FAINT, 0.45));
    surface.g().setLineWidth(1);
    for (ActorInfo actor : placed(model.evidence())) {
      Vec at = requireNonNull(actor.at());
      double radius = cull(actor) * camera.scale();
      if (radius > 0 && radius < 10_000) {
        surface
            .g()
            .strokeOval(
                camera.x(at.x()) - radius, camera.y(at.y()) - radius, 2 * radius, 2 * radius);
      }
    }
  }

  private static List<ActorInfo> placed(Evidence evidence) {
    Dump dump = evidence.actorInfo();
    return dump == null
        ? List.of()
        : dump.actors().stream()
            .filter(actor -> actor.at() != null && actor.at().distance(Vec.ZERO) < Vec.LIMIT)
            .toList();
  }

  private static double cull(ActorInfo actor) {
    return actor.settings() == null ? 0 : actor.settings().cullDistance();
  }
}
