package repscope.ui.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Presence;
import repscope.model.value.Area;
import repscope.model.value.Vec;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Palette;
import repscope.ui.controls.UiText;
import repscope.ui.session.Selection;

/** A map that can be panned, zoomed and clicked, by mouse or keyboard. It shows any snapshot. */
public final class MapView extends CanvasPane {
  private static final double KEY_PAN_PIXELS = 40;
  private static final double ZOOM_STEP = 1.25;

  /** The span, in units, that is shown around an actor picked from a crowd. */
  private static final double CLOSE_UP_SPAN = 36_000;

  private final MapCamera camera = new MapCamera();
  private final MapPainter painter = new MapPainter();
  private final Tooltip tip = new Tooltip();
  private final Selection selection;
  private final @Nullable String client;
  private MapSnapshot snapshot = MapSnapshot.EMPTY;
  private Consumer<MapCamera> framing = view -> snapshot.extent().ifPresent(view::include);
  private MapRegistry maps = new MapRegistry();
  private @Nullable BiConsumer<String, Point2D> onDrag;
  private @Nullable String dragged;

  private boolean inUse;
  private Point2D pointer = Point2D.ZERO;

  /** A map of the client's world, or with null, of the server's. */
  public MapView(Palette palette, Selection selection, @Nullable String client) {
    super(palette);
    this.selection = selection;
    this.client = client;
    setFocusTraversable(true);
    setAccessibleText(client == null ? "Server map" : "View of " + client);
    setOnMousePressed(this::press);
    setOnMouseDragged(this::drag);
    setOnMouseReleased(
        event -> {
          release(event);
          inUse = false;
        });
    setOnMouseMoved(this::explain);
    tip.setShowDelay(Duration.millis(400));
    tip.setShowDuration(Duration.INDEFINITE);
    tip.setWrapText(true);
    tip.setMaxWidth(360);
    setOnScroll(
        event -> {
          camera.zoom(Math.pow(ZOOM_STEP, event.getDeltaY() / 40), event.getX(), event.getY());
          repaint();
        });
    addEventHandler(KeyEvent.KEY_PRESSED, this::key);
  }

  /** The area that a close-up of a location shows. */
  public static Area closeUp(double x, double y) {
    return MapCamera.around(x, y, CLOSE_UP_SPAN / 2);
  }

  public MapCamera camera() {
    return camera;
  }

  public @Nullable String client() {
    return client;
  }

  public MapSnapshot snapshot() {
    return snapshot;
  }

  public void show(MapSnapshot next) {
    snapshot = next;
    // The view must not grow while an actor is dragged, or the actor would move away from the
    // pointer.
    if (dragged == null) {
      framing.accept(camera);
    }
    repaint();
  }

  /** Sets the rule for what to keep in view. The default is the whole snapshot. */
  public void setFraming(Consumer<MapCamera> rule) {
    framing = rule;
  }

  /** Lets actors be dragged. The handler gets the actor and its new location. */
  public void setOnActorDragged(@Nullable BiConsumer<String, Point2D> handler) {
    onDrag = handler;
  }

  public void fit() {
    camera.fit();
    show(snapshot);
  }

  public void zoom(int steps) {
    camera.zoom(Math.pow(ZOOM_STEP, steps), getWidth() / 2, getHeight() / 2);
    repaint();
  }

  /** The world location under a pixel, in whole units and within the world's limits. */
  public Point2D placeAt(double x, double y) {
    return new Point2D(clamp(camera.worldX(x)), clamp(camera.worldY(y)));
  }

  void attach(MapRegistry owner) {
    maps = owner;
  }

  /**
   * Frames the actor and the client's viewers, if one of them is out of sight or lost in a crowd.
   */
  public void reveal(@Nullable String actor, @Nullable String viewing) {
    ActorMarkers markers = snapshot.markers();
    int i = markers.indexOf(actor);
    List<Point2D> places = new ArrayList<>();
    if (i >= 0 && markers.hasPlace(i)) {
      places.add(new Point2D(markers.x(i), markers.y(i)));
    }
    snapshot.eyes().stream()
        .filter(eye -> eye.client().equals(viewing))
        .forEach(eye -> places.add(new Point2D(eye.x(), eye.y())));
    boolean inSight =
        camera.isAutomatic()
            || places.stream()
                .allMatch(at -> camera.sees(camera.x(at.getX()), camera.y(at.getY()), -10));
    if (places.isEmpty() || (inSight && !painter.isCrowded())) {
      return;
    }
    // Each place keeps as much around it as the map shows now, or in a crowd as a close-up does.
    double reach =
        painter.isCrowded()
            ? CLOSE_UP_SPAN / 2
            : Math.min(camera.width(), camera.height()) / camera.scale() / 2 * 0.6;
    if (places.size() == 1 && !painter.isCrowded()) {
      camera.centreOn(places.get(0).getX(), places.get(0).getY());
    } else {
      places.stream()
          .map(at -> MapCamera.around(at.getX(), at.getY(), reach))
          .reduce(MapCamera::union)
          .ifPresent(camera::goTo);
    }
    repaint();
  }

  /** Whether the user is clicking or dragging on this map, which then must not move. */
  public boolean isInUse() {
    return inUse;
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    camera.resize(width, height);
    int followed = client != null ? -1 : snapshot.markers().indexOf(maps.followProperty().get());
    if (followed >= 0 && dragged == null) {
      camera.centreOn(snapshot.markers().x(followed), snapshot.markers().y(followed));
    }
    LabelPlacer labels = new LabelPlacer(g, camera, palette);
    MapLayer.Surface surface = new MapLayer.Surface(g, camera, palette, snapshot, client, labels);
    painter.paint(surface, selection, maps.layers());
  }

  private void press(MouseEvent event) {
    requestFocus();
    inUse = true;
    pointer = new Point2D(event.getX(), event.getY());
    int marker = markerAt(event.getX(), event.getY());
    ActorMarkers markers = snapshot.markers();
    String actor = marker < 0 ? null : markers.name(marker);
    boolean movable =
        marker >= 0 && markers.hasPlace(marker) && markers.mark(marker) != ActorMarkers.State.GHOST;
    // In a crowd there is an actor under every pixel, so only the selected one is dragged.
    boolean meant = !painter.isCrowded() || Objects.equals(actor, selection.actor());
    dragged = onDrag != null && event.isPrimaryButtonDown() && movable && meant ? actor : null;
  }

  private void drag(MouseEvent event) {
    if (event.isStillSincePress()) {
      return;
    }
    if (dragged != null && onDrag != null) {
      selection.selectActor(dragged);
      onDrag.accept(dragged, placeAt(event.getX(), event.getY()));
    } else {
      pan(event.getX() - pointer.getX(), event.getY() - pointer.getY());
    }
    pointer = new Point2D(event.getX(), event.getY());
  }

  private void release(MouseEvent event) {
    dragged = null;
    if (!event.isStillSincePress()) {
      return;
    }
    String actor = actorAt(event);
    boolean crowded = painter.isCrowded();
    double radius = palette.em() * (crowded ? 0.6 : 1.2);
    String viewer = ViewerPainter.at(snapshot, camera, event.getX(), event.getY(), radius);
    if (client != null) {
      selection.select(actor != null ? actor : selection.actor(), client);
    } else if (crowded && viewer != null && !viewer.equals(selection.client())) {
      // A crowd shows its players as viewers. A second click gets the pawn.
      selection.select(null, viewer);
    } else if (actor != null) {
      selection.selectActor(actor);
    } else if (event.getButton() == MouseButton.PRIMARY) {
      selection.select(null, viewer);
    }
  }

  private void key(KeyEvent event) {
    if (event.isShortcutDown() || event.isAltDown() || event.isShiftDown()) {
      return;
    }
    switch (event.getCode()) {
      case LEFT -> pan(KEY_PAN_PIXELS, 0);
      case RIGHT -> pan(-KEY_PAN_PIXELS, 0);
      case UP -> pan(0, KEY_PAN_PIXELS);
      case DOWN -> pan(0, -KEY_PAN_PIXELS);
      case PLUS, ADD, EQUALS -> zoom(1);
      case MINUS, SUBTRACT -> zoom(-1);
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void pan(double dx, double dy) {
    if (client == null) {
      maps.followProperty().set(null);
    }
    camera.pan(dx, dy);
    repaint();
  }

  private @Nullable String actorAt(MouseEvent event) {
    int marker = markerAt(event.getX(), event.getY());
    return marker < 0 ? null : snapshot.markers().name(marker);
  }

  private int markerAt(double x, double y) {
    return painter.markerAt(snapshot, camera, x, y, palette.em() * 0.9);
  }

  private void explain(MouseEvent event) {
    String text = describe(event.getX(), event.getY());
    if (text == null) {
      tip.hide();
      Tooltip.uninstall(this, tip);
    } else {
      tip.setText(text);
      Tooltip.install(this, tip);
    }
  }

  /** The tooltip for the pixel, or null if nothing there needs one. */
  @Nullable String describe(double x, double y) {
    int marker = markerAt(x, y);
    Presence symbol = marker < 0 ? null : snapshot.markers().mark(marker).symbol;
    return symbol == null
        ? BeliefPainter.describe(snapshot, camera, x, y, palette.em() * 0.9)
        : snapshot.markers().name(marker)
            + ": "
            + UiText.of(symbol)
            + ". "
            + PresenceMark.meaning(symbol);
  }

  private static double clamp(double units) {
    return Math.rint(Math.max(-Vec.LIMIT, Math.min(Vec.LIMIT, units)));
  }
}
