package repscope.ui.panels.servermap;

import java.util.List;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import repscope.model.command.Command;
import repscope.ui.controls.Palette;
import repscope.ui.map.AutoFraming;
import repscope.ui.map.MapCapture;
import repscope.ui.map.MapLayer;
import repscope.ui.map.MapRegistry;
import repscope.ui.map.MapSnapshot;
import repscope.ui.map.MapView;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Selection;
import repscope.ui.session.Session;
import repscope.ui.shell.Menus;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Workbench;

/**
 * The server's world, with the selection's cull circle, cells and lines. Dragging moves an actor.
 */
public final class ServerMapPanel extends FxmlPanel {
  @FXML private Label legend;
  @FXML private Button zoomIn;
  @FXML private Button zoomOut;
  @FXML private Button fit;

  @FXML private StackPane body;

  public static void install(Workbench workbench) {
    PanelHandle<ServerMapPanel> panel = workbench.addPanel("map", "Server", ServerMapPanel::new);
    Menus menus = workbench.menus();
    menus.add(Menus.Name.VIEW, 200, "Fit all", "F", workbench.maps()::fitAll);
    menus.add(Menus.Name.VIEW, 210, "Zoom in", "Shortcut+Equals", () -> panel.get().zoomIn.fire());
    menus.add(Menus.Name.VIEW, 220, "Zoom out", "Shortcut+Minus", () -> panel.get().zoomOut.fire());
  }

  ServerMapPanel(Workbench workbench) {
    super("map");

    Selection selection = workbench.selection();
    Session session = workbench.session();
    MapRegistry maps = workbench.maps();
    MapView view = new MapView(workbench.palette(), selection, null);
    view.setId("server-map");
    MapLegend marks = new MapLegend(legend, workbench.palette());
    body.getChildren().add(view);
    maps.attach(view);
    view.setOnActorDragged((actor, to) -> session.move(actor, to.getX(), to.getY()));
    FrameQuery<MapSnapshot> frameQuery =
        workbench.query(
            view,
            frame -> MapCapture.server(frame, selection.actor(), selection.client()),
            snapshot -> {
              view.show(snapshot);
              marks.show(snapshot, selection.get());
            });
    // A click is answered at once, even while the query of a large map is throttled.
    selection.pickedProperty().addListener((p, was, now) -> frameQuery.refresh());
    selection.pickedProperty().addListener((p, was, now) -> maps.repaint());
    selection.hoverProperty().addListener((p, was, now) -> maps.repaint());
    session.onLoad(
        scene -> {
          view.setFraming(AutoFraming.of(scene, view));
          view.show(MapSnapshot.EMPTY);
          maps.fitAll();
        });
    maps.addLayer(surface -> paintWaitingMoves(surface, session));
    session.waiting().subscribe(view::repaint);
    zoomIn.setOnAction(event -> view.zoom(2));
    zoomOut.setOnAction(event -> view.zoom(-2));
    fit.setOnAction(event -> maps.fitAll());

    Platform.runLater(root::requestFocus);
  }

  /** Moves the map to its own workspace, or moves it back. */
  @Override
  public List<Node> headerControls() {
    return List.of(legend, zoomOut, zoomIn, fit);
  }

  private static void paintWaitingMoves(MapLayer.Surface surface, Session session) {
    if (surface.client() != null || session.runningProperty().get()) {
      return;
    }
    for (Command command : session.waiting()) {
      if (command instanceof Command.Move move && move.at() != null) {
        double x = surface.camera().x(move.at().x());
        double y = surface.camera().y(move.at().y());
        Color ink = surface.palette().get(Palette.Ink.STALE);
        surface.pen().ring(ink, 1.5, x, y, 6);
        surface.labels().beside(move.actor() + " (waiting)", x, y, 10, ink);
      }
    }
  }
}
