package repscope.ui.map;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import repscope.ui.session.Selection;

/** What features may do to the maps: draw over them, and steer the server's. */
public final class MapRegistry {
  private final ObjectProperty<MapSnapshot.@Nullable Grid> loggedGrid =
      new SimpleObjectProperty<>();
  private final List<MapLayer> layers = new ArrayList<>();
  private final List<MapView> views = new ArrayList<>();
  private final ObjectProperty<@Nullable String> follow = new SimpleObjectProperty<>();
  private @Nullable MapView server;

  public MapRegistry() {
    follow.addListener((p, was, now) -> repaint());
  }

  public void addLayer(MapLayer layer) {
    layers.add(layer);
    repaint();
  }

  /** Draws the maps again, for when a layer's data changed. */
  public void repaint() {
    views.forEach(MapView::repaint);
  }

  /** The actor that the server's map keeps in its middle, or null. Panning clears it. */
  public ObjectProperty<@Nullable String> followProperty() {
    return follow;
  }

  /**
   * Frames the actor and the client on the server's map, if one is out of sight or lost in a crowd.
   */
  public void reveal(Selection.Picked picked) {
    if (server != null) {
      server.reveal(picked.actor(), picked.client());
    }
  }

  public void fitAll() {
    follow.set(null);
    views.forEach(MapView::fit);
  }

  /** Makes the view draw the layers. One with no client is the server's. */
  public void attach(MapView view) {
    views.add(view);
    view.attach(this);
    if (view.client() == null) {
      server = view;
    }
  }

  public void detach(MapView view) {
    views.remove(view);
  }

  List<MapLayer> layers() {
    return layers;
  }

  /** The grid that the settings files give. A log does not tell it. */
  public ObjectProperty<MapSnapshot.@Nullable Grid> loggedGridProperty() {
    return loggedGrid;
  }
}
