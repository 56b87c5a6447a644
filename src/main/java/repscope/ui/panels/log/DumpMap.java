package repscope.ui.panels.log;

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
import repscope.frame.decision.Presence;
import repscope.model.value.Vec;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.map.ActorMarkers;
import repscope.ui.map.MapCamera;
import repscope.ui.map.MapLayer;
import repscope.ui.map.MapRegistry;
import repscope.ui.map.MapSnapshot;
import repscope.ui.map.MapView;
import repscope.ui.summary.TeamColours;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.ini.GameSettings;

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
    MapRegistry maps = new MapRegistry();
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
    view.show(snapshot(model.dumpSet(), model.settings.get(), model.selection.actor()));
    view.setVisible(view.snapshot().markers().size() > 0);
    empty.setVisible(!view.isVisible());
  }

  static MapSnapshot snapshot(DumpSet dumpSet, GameSettings settings, @Nullable String selected) {
    List<ActorInfo> placed = placed(dumpSet);
    Map<String, Integer> colours = new HashMap<>();
    List<MapSnapshot.Viewer> eyes = new ArrayList<>();
    List<MapSnapshot.PresenceLine> ties = new ArrayList<>();
    ActorInfo picked = dumpSet.info(selected);
    Vec at = picked == null ? null : picked.at();
    for (DumpConnection viewer : dumpSet.viewers()) {
      ActorInfo pawn = dumpSet.info(viewer.pawn());
      if (pawn == null || pawn.at() == null) {
        continue;
      }
      MapSnapshot.Viewer mapViewer =
          new MapSnapshot.Viewer(
              viewer.label(),
              pawn.at().x(),
              pawn.at().y(),
              viewer.index() % TeamColours.COUNT,
              null);
      eyes.add(mapViewer);
      colours.put(pawn.name(), mapViewer.colour());
      ActorInfo.Link link = selected == null ? null : dumpSet.link(selected, viewer);
      if (at != null
          && link != null
          && (Boolean.TRUE.equals(link.channelOpen()) || Boolean.TRUE.equals(link.dormant()))) {
        ties.add(
            new MapSnapshot.PresenceLine(
                mapViewer,
                at.x(),
                at.y(),
                Boolean.TRUE.equals(link.channelOpen()) ? Presence.HAS : Presence.DORMANT));
      }
    }
    ActorMarkers.Builder dots = new ActorMarkers.Builder(placed.size());
    for (ActorInfo actor : placed) {
      Vec place = requireNonNull(actor.at());
      // Unreal reports the origin as the position of an actor that it never spatializes.
      ActorMarkers.Shape shape =
          place.isZero() && cull(actor) == 0 && !colours.containsKey(actor.name())
              ? ActorMarkers.Shape.PLACELESS
              : colours.containsKey(actor.name())
                  ? ActorMarkers.Shape.CIRCLE
                  : ActorMarkers.Shape.SQUARE;
      dots.add(
          actor.name(),
          place.x(),
          place.y(),
          shape,
          colours.getOrDefault(actor.name(), -1),
          Boolean.TRUE.equals(actor.dormant())
              ? ActorMarkers.State.DORMANT
              : ActorMarkers.State.PLAIN);
    }
    MapSnapshot.Grid grid =
        settings.cellSize() == null || settings.biasX() == null || settings.biasY() == null
            ? null
            : new MapSnapshot.Grid(settings.cellSize(), settings.biasX(), settings.biasY());
    return new MapSnapshot(
        dots.build(),
        eyes,
        grid,
        picked == null || at == null
            ? null
            : new MapSnapshot.CullRange(at.x(), at.y(), cull(picked), null),
        ties);
  }

  private void circles(MapLayer.Surface surface) {
    if (surface.snapshot().markers().size() > MAX_CIRCLES) {
      return;
    }
    MapCamera camera = surface.camera();
    surface.g().setStroke(surface.palette().get(Palette.Ink.FAINT, 0.45));
    surface.g().setLineWidth(1);
    for (ActorInfo actor : placed(model.dumpSet())) {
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

  private static List<ActorInfo> placed(DumpSet dumpSet) {
    Dump dump = dumpSet.actorInfo();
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
