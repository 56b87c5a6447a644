package repscope.ui.shell;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The way for menus and other features to reach a panel, which may not be built yet. */
public final class PanelHandle<T extends Panel> {
  private final String id;
  private final Supplier<T> factory;
  private final WindowLayout layout;
  private final StringProperty title;
  private final StringProperty tooltip = new SimpleStringProperty();
  private final BooleanProperty open = new SimpleBooleanProperty();
  private @Nullable T panel;

  PanelHandle(String id, String title, Supplier<T> factory, WindowLayout layout) {
    this.id = id;
    this.title = new SimpleStringProperty(title);
    this.factory = factory;
    this.layout = layout;
  }

  public String id() {
    return id;
  }

  public StringProperty titleProperty() {
    return title;
  }

  /** A longer description for the panel's tab, or null. */
  public StringProperty tooltipProperty() {
    return tooltip;
  }

  /** Setting it opens or closes a side panel or a workspace. A tab is open while it is selected. */
  public BooleanProperty openProperty() {
    return open;
  }

  /** The panel, which is built now if necessary. */
  public T get() {
    if (panel == null) {
      panel = factory.get();
    }
    return panel;
  }

  /** The panel, if it has been built. */
  public Optional<T> built() {
    return Optional.ofNullable(panel);
  }

  /** Brings the panel to the front, and returns it. */
  public T show() {
    if (Place.of(id).isInScene()) {
      layout.showScene();
    }
    open.set(true);
    return get();
  }

  /** Names a part of the panel as a region, without building the panel. */
  public void addRegion(String region, String name, Function<T, Node> part) {
    addRegion(region, name, part, shown -> {});
  }

  /** As above, for a part that {@code reveal} must bring to the front within the panel. */
  public void addRegion(String region, String name, Function<T, Node> part, Consumer<T> reveal) {
    Supplier<Node> node = () -> part.apply(get());
    layout.regions.add(
        new Regions.Part(region, name, node, () -> panel != null, () -> reveal.accept(show())));
  }
}
