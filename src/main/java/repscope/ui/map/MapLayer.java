package repscope.ui.map;

import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Pen;

/** Something drawn over every map, such as trails. */
public interface MapLayer {
  /**
   * One painting of one map.
   *
   * @param client whose view this is, or null for the server's map
   * @param labels places text where it overlaps no other; the actors' names go after a layer's
   */
  record Surface(
      GraphicsContext g,
      MapCamera camera,
      Palette palette,
      MapSnapshot snapshot,
      @Nullable String client,
      LabelPlacer labels) {
    public Pen pen() {
      return new Pen(g, palette);
    }
  }

  void paint(Surface surface);
}
