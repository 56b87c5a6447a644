package repscope.ui.panels.servermap;

import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import repscope.analysis.quality.ActorFigures;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.model.command.Command;
import repscope.model.world.Actor;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.controls.UiText;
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
import repscope.ui.toolbar.BaselineRun;
import repscope.util.Names;

/**
 * The server's world, with the selection's cull circle, cells and lines. Dragging moves an actor.
 */
public final class ServerMapPanel extends FxmlPanel {
  /** One frame's map, the selection that it was made for, and the counts if the work is shown. */
  private record Seen(
      MapSnapshot map,
      Selection.Picked picked,
      @Nullable WorkSaved work,
      FigureLayer.@Nullable Colouring colouring) {}

  private final FigureLayer figures = new FigureLayer();
  private volatile boolean showsWork;

  /** A selection that was made elsewhere, until the map has framed it. */
  private Selection.@Nullable Picked toFrame;

  @FXML private ToggleButton work;
  @FXML private MenuButton colour;
  @FXML private VBox column;
  @FXML private Label legend;
  @FXML private Button zoomIn;
  @FXML private Button zoomOut;
  @FXML private Button fit;

  @FXML private StackPane body;

  public static void install(Workbench workbench, BaselineRun baseline) {
    BooleanProperty workOn = new SimpleBooleanProperty();
    BooleanProperty flightsOn = new SimpleBooleanProperty(true);
    BooleanProperty accumulatorsOn = new SimpleBooleanProperty(true);
    PanelHandle<ServerMapPanel> panel =
        workbench.addPanel(
            "map",
            "Server",
            bench -> new ServerMapPanel(bench, baseline, workOn, flightsOn, accumulatorsOn));
    Menus menus = workbench.menus();
    menus.add(Menus.Name.VIEW, 200, "Fit all", "F", workbench.maps()::fitAll);
    menus.addSwitch(Menus.Name.VIEW, 240, "Work saved", null, workOn);
    menus.addSwitch(Menus.Name.VIEW, 250, "Sends and RPCs in flight", null, flightsOn);
    menus.addSwitch(Menus.Name.VIEW, 251, "Iris's accumulators", null, accumulatorsOn);
    menus.add(Menus.Name.VIEW, 210, "Zoom in", "Shortcut+Equals", () -> panel.get().zoomIn.fire());
    menus.add(Menus.Name.VIEW, 220, "Zoom out", "Shortcut+Minus", () -> panel.get().zoomOut.fire());
  }

  ServerMapPanel(
      Workbench workbench,
      BaselineRun baseline,
      BooleanProperty workOn,
      BooleanProperty flightsOn,
      BooleanProperty accumulatorsOn) {
    super("map");
    workbench.addStylesheet("map");

    Selection selection = workbench.selection();
    Session session = workbench.session();
    MapRegistry maps = workbench.maps();
    MapView view = new MapView(workbench.palette(), selection, null);
    view.setId("server-map");
    MapLegend marks = new MapLegend(legend, workbench.palette());
    body.getChildren().add(view);
    maps.attach(view);
    session
        .simulatedProperty()
        .subscribe(
            simulated -> {
              view.setOnActorDragged(
                  simulated ? (actor, to) -> session.move(actor, to.getX(), to.getY()) : null);
              Controls.show(work, simulated);
              Controls.show(colour, simulated);
            });
    Label places = Controls.label("", "note", "map-places");
    places.setId("map-places");
    places.setWrapText(true);
    places.setMouseTransparent(true);
    StackPane.setAlignment(places, Pos.TOP_LEFT);
    body.getChildren().add(places);
    workbench.query(view, ServerMapPanel::aboutPlaces, text -> Controls.showText(places, text));
    WorkStrip counts = new WorkStrip();
    counts.show(null);
    column.getChildren().add(column.getChildren().indexOf(body), counts);
    FrameQuery<Seen> frameQuery =
        workbench.query(
            view,
            frame -> read(frame, selection.get(), baseline),
            seen -> {
              figures.show(seen.colouring());
              view.show(
                  session.simulatedProperty().get()
                      ? seen.map()
                      : seen.map().withGrid(maps.loggedGridProperty().get()));
              marks.show(seen.map(), seen.picked(), session.simulatedProperty().get());
              counts.show(seen.work());
              if (seen.picked().equals(toFrame)) {
                toFrame = null;
                maps.reveal(seen.picked());
              }
            });
    session.observeSimulation(figures);
    maps.addLayer(figures);
    offerColourings(frameQuery);
    maps.loggedGridProperty().subscribe(frameQuery::refresh);
    work.selectedProperty().bindBidirectional(workOn);
    workOn.subscribe(
        on -> {
          showsWork = on;
          frameQuery.refresh();
        });
    selection
        .pickedProperty()
        .addListener(
            (p, was, now) -> toFrame = view.isInUse() || selection.isDefault() ? null : now);
    maps.addLayer(new FlightLayer(workbench, view, flightsOn));
    maps.addLayer(new AccumulatorLayer(workbench, view, accumulatorsOn));
    // A click is answered at once, even while the query of a large map is throttled.
    selection.pickedProperty().addListener((p, was, now) -> frameQuery.refresh());
    selection.pickedProperty().addListener((p, was, now) -> maps.repaint());
    selection.hoverProperty().addListener((p, was, now) -> maps.repaint());
    session.onLoad(
        scene -> {
          view.setFraming(AutoFraming.of(scene, view));
          view.show(MapSnapshot.EMPTY);
          counts.forget();
          maps.fitAll();
        });
    maps.addLayer(surface -> paintWaitingMoves(surface, session));
    session.waiting().subscribe(view::repaint);
    zoomIn.setOnAction(event -> view.zoom(2));
    zoomOut.setOnAction(event -> view.zoom(-2));
    fit.setOnAction(event -> maps.fitAll());

    Platform.runLater(root::requestFocus);
  }

  @Override
  public List<Node> headerControls() {
    return List.of(legend, work, colour, zoomOut, zoomIn, fit);
  }

  private void offerColourings(FrameQuery<Seen> frameQuery) {
    ToggleGroup group = new ToggleGroup();
    Stream.concat(
            Stream.of(Optional.<ActorFigures.Kind>empty()),
            Stream.of(ActorFigures.Kind.values()).map(Optional::of))
        .forEach(
            kind -> {
              RadioMenuItem item =
                  new RadioMenuItem("Colour by " + kind.map(UiText::of).orElse("team"));
              item.setToggleGroup(group);
              item.setSelected(kind.isEmpty());
              item.setOnAction(
                  event -> {
                    figures.kind = kind.orElse(null);
                    frameQuery.refresh();
                  });
              colour.getItems().add(item);
            });
  }

  private Seen read(Frame frame, Selection.Picked picked, BaselineRun baseline) {
    WorkSaved saved =
        showsWork && frame.has(FrameData.GRAPH_DEF)
            ? WorkSaved.read(frame, baseline.other(), picked)
            : null;
    // The work's lines replace the marks for what the client has, so those are not read.
    MapSnapshot map =
        MapCapture.server(frame, picked.actor(), saved == null ? picked.client() : null);
    FigureLayer.Colouring colouring = frame.has(FrameData.PACKETS) ? figures.read(frame) : null;
    MapSnapshot base = colouring == null ? map : map.uncoloured();
    return new Seen(saved == null ? base : base.withWork(saved.lines()), picked, saved, colouring);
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

  /** What a log does not say of the places in this frame. It is empty if all of them are exact. */
  private static String aboutPlaces(Frame frame) {
    if (frame.has(FrameData.GRAPH_DEF)) {
      return "";
    }
    List<Actor> actors = frame.world().actors();
    List<Actor> placed = actors.stream().filter(Actor::hasPlace).toList();
    if (placed.isEmpty()) {
      return "Places are not in the log."
          + (frame.has(FrameData.COPIES) ? "" : " Net.RepGraph.PrintAllActorInfo prints them.");
    }
    NavigableSet<Integer> ticks =
        placed.stream()
            .flatMap(actor -> actor.placeTicks().stream())
            .collect(Collectors.toCollection(TreeSet::new));
    List<String> nearest =
        Stream.of(ticks.floor(frame.tick()), ticks.higher(frame.tick()))
            .filter(Objects::nonNull)
            .map(tick -> Names.figure(tick.doubleValue()))
            .toList();
    String from =
        nearest.isEmpty()
            ? ""
            : (nearest.size() == 1
                    ? "Places are from frame "
                    : "Places are estimated between frames ")
                + String.join(" and ", nearest)
                + ".";
    int missing = actors.size() - placed.size();
    return Names.joinPresent(
        " ",
        from,
        missing == 0 ? "" : "The log has no place for " + UiText.count(missing, "actor") + ".");
  }
}
