package repscope.ui.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.FigureText;
import repscope.model.value.Vec;
import repscope.ui.controls.Palette;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.editor.model.EditorSection;
import repscope.ui.editor.model.Outline;
import repscope.ui.map.MapCamera;
import repscope.ui.map.MapLayer;
import repscope.ui.map.MapRegistry;
import repscope.ui.map.MapView;

/** Draws, moves and removes walls or zones on the editor's map, while their section is open. */
final class OutlineTool implements MapLayer {
  /** In pixels: how near the pointer must be to take something. */
  private static final double REACH = 7;

  /**
   * A drag. With no pointer it draws a new outline, and {@code shape} gives the outline for a
   * place.
   */
  private record Drag(@Nullable String pointer, Function<Vec, Outline> shape) {}

  private final EditorModel model;
  private final MapView map;
  private Map<String, Outline> outlines = Map.of();
  private @Nullable Drag drag;
  private @Nullable Outline dragged;

  OutlineTool(EditorModel model, MapView map, Consumer<String> remover) {
    this.model = model;
    this.map = map;
    MapRegistry own = new MapRegistry();
    own.attach(map);
    own.addLayer(this);
    model.onChange(
        () -> {
          outlines = model.outlines();
          map.setCursor(model.section().isDrawn() ? Cursor.CROSSHAIR : null);
          map.repaint();
        });
    map.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
    map.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::move);
    map.addEventFilter(MouseEvent.MOUSE_RELEASED, this::release);
    map.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          String item = model.item();
          if (event.getCode() == KeyCode.DELETE
              && drag == null
              && item != null
              && model.section().isDrawn()) {
            event.consume();
            remover.accept(item);
          } else if (event.getCode() == KeyCode.ESCAPE && drag != null) {
            event.consume();
            endDrag();
          }
        });
  }

  @Override
  public void paint(Surface surface) {
    Outline outline = dragged != null ? dragged : selected();
    if (outline == null) {
      return;
    }
    MapCamera camera = surface.camera();
    GraphicsContext g = surface.g();
    double x = camera.x(outline.from().x());
    double y = camera.y(outline.from().y());
    double toX = camera.x(outline.to().x());
    double toY = camera.y(outline.to().y());
    g.setStroke(surface.palette().get(Palette.Ink.ACCENT));
    g.setLineWidth(outline.isWall() ? 3 : 2);
    if (outline.isWall()) {
      g.strokeLine(x, y, toX, toY);
    } else {
      g.strokeRect(Math.min(x, toX), Math.min(y, toY), Math.abs(toX - x), Math.abs(toY - y));
    }
    outline
        .handles()
        .forEach(
            at ->
                surface
                    .pen()
                    .box(Palette.Ink.ACCENT, camera.x(at.x()) - 4, camera.y(at.y()) - 4, 8, 8));
    if (dragged != null) {
      surface
          .labels()
          .beside(
              FigureText.place(outline.to()),
              toX,
              toY,
              10,
              surface.palette().get(Palette.Ink.ACCENT));
    }
  }

  private @Nullable Outline selected() {
    return outlines.get(Objects.requireNonNullElse(model.item(), ""));
  }

  private void press(MouseEvent event) {
    if (!model.section().isDrawn() || event.getButton() != MouseButton.PRIMARY) {
      return;
    }
    event.consume();
    map.requestFocus();
    // This ends the automatic framing, which would move the map under the pointer.
    map.camera().pan(0, 0);
    Vec at = place(event);
    Drag taken = event.isShiftDown() ? null : take(at);
    Vec start = snapped(at, null);
    drag =
        taken != null
            ? taken
            : new Drag(
                null,
                to ->
                    new Outline(model.section() == EditorSection.WALLS, start, snapped(to, null)));
    if (taken != null && taken.pointer() != null) {
      model.show(taken.pointer());
    }
  }

  /** The drag of a handle of the selected outline, or else of the whole outline at the place. */
  private @Nullable Drag take(Vec at) {
    Outline selected = selected();
    String item = model.item();
    List<Vec> handles = selected == null ? List.of() : selected.handles();
    for (int i = 0; selected != null && i < handles.size(); i++) {
      if (handles.get(i).distance(at) <= reach()) {
        Vec fixed = handles.get(handles.size() - 1 - i);
        return new Drag(item, to -> new Outline(selected.isWall(), fixed, snapped(to, item)));
      }
    }
    return outlines.entrySet().stream()
        .filter(entry -> entry.getValue().distanceTo(at) <= reach())
        .min(
            Comparator.comparingDouble(
                entry -> entry.getKey().equals(item) ? -1 : entry.getValue().distanceTo(at)))
        .map(
            entry ->
                new Drag(
                    entry.getKey(),
                    to ->
                        entry.getValue().moved(rounded(to.x() - at.x()), rounded(to.y() - at.y()))))
        .orElse(null);
  }

  private void move(MouseEvent event) {
    if (model.section().isDrawn() && event.isPrimaryButtonDown()) {
      event.consume();
    }
    if (drag != null && !event.isStillSincePress()) {
      dragged = drag.shape().apply(place(event));
      map.repaint();
    }
  }

  private void release(MouseEvent event) {
    if (drag != null) {
      event.consume();
      if (dragged != null && !dragged.isEmpty()) {
        model.draw(drag.pointer(), dragged);
      }
      endDrag();
    }
  }

  private void endDrag() {
    drag = null;
    dragged = null;
    map.repaint();
  }

  /** A near handle of another outline, so that walls meet with no gap; or else a round place. */
  private Vec snapped(Vec at, @Nullable String own) {
    return outlines.entrySet().stream()
        .filter(entry -> !entry.getKey().equals(own))
        .flatMap(entry -> entry.getValue().handles().stream())
        .filter(handle -> handle.distance(at) <= reach())
        .min(Comparator.comparingDouble(at::distance))
        .orElseGet(() -> new Vec(rounded(at.x()), rounded(at.y()), 0));
  }

  /** To the greatest power of ten that is within reach. */
  private double rounded(double units) {
    double step = Math.pow(10, Math.max(0, Math.floor(Math.log10(2 * reach()))));
    return Math.rint(units / step) * step + 0.0;
  }

  private double reach() {
    return REACH / map.camera().scale();
  }

  private Vec place(MouseEvent event) {
    Point2D at = map.placeAt(event.getX(), event.getY());
    return new Vec(at.getX(), at.getY(), 0);
  }
}
