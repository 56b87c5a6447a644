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
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import repscope.frame.decision.Presence;
import repscope.model.value.Vec;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.map.ActorMarkers;
import repscope.ui.map.ActorMarkers.Shape;
import repscope.ui.map.ActorMarkers.State;
import repscope.ui.map.MapCamera;
import repscope.ui.map.MapLayer;
import repscope.ui.map.MapRegistry;
import repscope.ui.map.MapSnapshot;
import repscope.ui.map.MapSnapshot.PresenceLine;
import repscope.ui.map.MapSnapshot.Viewer;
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
  final StackPane root;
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
    model.selection.pickedProperty().addListener((p, was, now) -> update());
    model.selection.hoverProperty().addListener((p, was, now) -> view.repaint());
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
    List<Viewer> eyes = new ArrayList<>();
    List<PresenceLine> ties = new ArrayList<>();
    ActorInfo picked = dumpSet.info(selected);
    Vec at = picked == null ? null : picked.at();
    for (DumpConnection viewer : dumpSet.viewers()) {
      ActorInfo pawn = dumpSet.info(viewer.pawn());
      if (pawn == null || pawn.at() == null) {
        continue;
      }
      int colour = viewer.index() % TeamColours.COUNT;
      Viewer eye = new Viewer(viewer.label(), pawn.at().x(), pawn.at().y(), colour, null);
      eyes.add(eye);
      colours.put(pawn.name(), colour);
      ActorInfo.Link link = selected == null ? null : dumpSet.link(selected, viewer);
      boolean open = link != null && Boolean.TRUE.equals(link.channelOpen());
      if (at != null && link != null && (open || Boolean.TRUE.equals(link.dormant()))) {
        ties.add(new PresenceLine(eye, at.x(), at.y(), open ? Presence.HAS : Presence.DORMANT));
      }
    }
    ActorMarkers.Builder dots = new ActorMarkers.Builder(placed.size());
    for (ActorInfo actor : placed) {
      Vec place = requireNonNull(actor.at());
      int colour = colours.getOrDefault(actor.name(), -1);
      // Unreal reports the origin as the position of an actor that it never spatializes.
      boolean placeless = place.isZero() && actor.cullDistance() == 0;
      Shape shape = colour >= 0 ? Shape.CIRCLE : placeless ? Shape.PLACELESS : Shape.SQUARE;
      State state = Boolean.TRUE.equals(actor.dormant()) ? State.DORMANT : State.PLAIN;
      dots.add(actor.name(), place.x(), place.y(), shape, colour, state);
    }
    MapSnapshot.Grid grid =
        settings.cellSize() == null || settings.biasX() == null || settings.biasY() == null
            ? null
            : new MapSnapshot.Grid(settings.cellSize(), settings.biasX(), settings.biasY());
    MapSnapshot.CullRange range =
        picked == null || at == null
            ? null
            : new MapSnapshot.CullRange(at.x(), at.y(), picked.cullDistance(), null);
    return new MapSnapshot(dots.build(), eyes, grid, range, ties, ActorMarkers.NONE);
  }

  private void circles(MapLayer.Surface surface) {
    if (surface.snapshot().markers().size() > MAX_CIRCLES) {
      return;
    }
    MapCamera camera = surface.camera();
    Color ink = surface.palette().get(Palette.Ink.FAINT, 0.45);
    for (ActorInfo actor : placed(model.dumpSet())) {
      Vec at = requireNonNull(actor.at());
      double radius = actor.cullDistance() * camera.scale();
      if (radius > 0 && radius < 10_000) {
        surface.pen().ring(ink, 1, camera.x(at.x()), camera.y(at.y()), radius);
      }
    }
  }

  private static List<ActorInfo> placed(DumpSet dumpSet) {
    return dumpSet.all(Dump::actors).stream()
        .filter(actor -> actor.at() != null && actor.at().distance(Vec.ZERO) < Vec.LIMIT)
        .toList();
  }
}
