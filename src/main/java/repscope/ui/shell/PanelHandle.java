package repscope.ui.shell;

import java.util.List;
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
  private @Nullable String lack;
  private @Nullable T panel;
  private @Nullable List<Node> headerControls;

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

  /** Whether the panel is in view. Setting it shows or hides the panel. */
  public BooleanProperty openProperty() {
    return open;
  }

  /** What is shown in place of the panel, because it has nothing to show of this run; or null. */
  @Nullable String lack() {
    return lack;
  }

  void setLack(@Nullable String note) {
    lack = note;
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

  /** The panel's controls for its heading. They are made once, and move with the panel. */
  List<Node> headerControls() {
    if (headerControls == null) {
      headerControls = get().headerControls();
    }
    return headerControls;
  }

  /** Brings the panel to the front, and returns it. */
  public T show() {
    layout.show(this);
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
