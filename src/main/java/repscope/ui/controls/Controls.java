package repscope.ui.controls;

import atlantafx.base.controls.ToggleSwitch;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.geometry.HorizontalDirection;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes controls that look alike in every panel, each with a tooltip and an accessible name. */
public final class Controls {
  private static final long OPENING_NANOS = 1_000_000_000;

  private Controls() {}

  /** A flat button that shows only an icon. */
  public static Button iconButton(String id, Ikon icon, String name, Runnable action) {
    Button button = new Button(null, new FontIcon(icon));
    button.setId(id);
    button.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
    button.setOnAction(event -> action.run());
    return named(button, name);
  }

  /** Gives the control a tooltip, and the same text as its accessible name. */
  public static <T extends Control> T named(T control, String name) {
    control.setAccessibleText(name);
    control.getProperties().put(Tooltip.class, name);
    if (control.getTooltip() != null) {
      control.getTooltip().setText(name);
    } else {
      // A tooltip is a separate window and most are never shown, so it is created late.
      control.setOnMouseEntered(event -> tooltip(control));
    }
    return control;
  }

  /** Removes the tooltip and the name that {@link #named} set. */
  public static void unnamed(Control control) {
    control.setAccessibleText(null);
    control.setOnMouseEntered(null);
    control.setTooltip(null);
  }

  /** A tooltip that wraps, and stays long enough to be read. */
  public static Tooltip tooltip(@Nullable String text) {
    Tooltip tip = new Tooltip(text);
    tip.setShowDelay(Duration.millis(400));
    tip.setShowDuration(Duration.seconds(30));
    tip.setWrapText(true);
    tip.setMaxWidth(420);
    return tip;
  }

  /** A named control's tooltip, which is made when it is first needed. */
  public static Tooltip tooltip(Control control) {
    if (control.getTooltip() == null) {
      control.setTooltip(tooltip((String) control.getProperties().get(Tooltip.class)));
    }
    return control.getTooltip();
  }

  /**
   * Sets the children, but does not remove those that stay, because a node that is added again is
   * styled again.
   */
  public static void setChildren(Pane pane, List<Node> nodes) {
    setItems(pane.getChildren(), nodes);
  }

  /** As {@link #setChildren}, for any list of nodes. */
  public static void setItems(List<Node> children, List<Node> nodes) {
    children.retainAll(nodes);
    for (int i = 0; i < nodes.size(); i++) {
      if (i == children.size() || !children.get(i).equals(nodes.get(i))) {
        children.remove(nodes.get(i));
        children.add(i, nodes.get(i));
      }
    }
  }

  /**
   * A switch that also responds to its label and the keyboard. AtlantaFX's responds only to its
   * thumb. {@code switched} is called only for the user's changes.
   */
  public static ToggleSwitch toggleSwitch(String text, Consumer<Boolean> switched) {
    ToggleSwitch toggle = new ToggleSwitch(text);
    toggle.addEventHandler(ActionEvent.ACTION, event -> switched.accept(toggle.isSelected()));
    toggle.setMnemonicParsing(false);
    toggle.setLabelPosition(HorizontalDirection.RIGHT);
    toggle.setFocusTraversable(true);
    toggle.setPickOnBounds(true);
    toggle.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          event.consume();
          if (event.getButton() == MouseButton.PRIMARY
              && toggle.contains(event.getX(), event.getY())) {
            toggle.fire();
          }
        });
    toggle.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER) {
            event.consume();
            toggle.fire();
          }
        });
    return toggle;
  }

  public static Label label(String text, String... styleClasses) {
    Label label = new Label(text);
    label.getStyleClass().addAll(styleClasses);
    return label;
  }

  /** A label that wraps and is never truncated. */
  public static Label paragraph(String text, String... styleClasses) {
    Label label = label(text, styleClasses);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  /** The text of an empty panel, which says what would appear there. */
  public static Label placeholder(String text) {
    Label label = label(text, "empty-note");
    label.setWrapText(true);
    return label;
  }

  /** Lets the text take as many lines as it needs. */
  public static <T extends Labeled> T wrapping(T label) {
    label.setWrapText(true);
    label.setMnemonicParsing(false);
    label.setMinHeight(Region.USE_PREF_SIZE);
    label.setMaxWidth(Double.MAX_VALUE);
    return label;
  }

  /** Sets the pseudo-class that is named after the state, and clears those of the other states. */
  public static <E extends Enum<E>> void mark(Node node, E state) {
    for (E each : state.getDeclaringClass().getEnumConstants()) {
      node.pseudoClassStateChanged(
          PseudoClass.getPseudoClass(UiText.of(each).replace(' ', '-')), each == state);
    }
  }

  /** Sets the label's text, and hides the label if the text is empty. */
  public static void showText(Labeled label, String text) {
    label.setText(text);
    show(label, !text.isEmpty());
  }

  /** Keeps one toggle of the group selected, even if the selected one is clicked again. */
  public static void keepOneSelected(ToggleGroup group) {
    group
        .selectedToggleProperty()
        .addListener(
            (p, was, now) -> {
              if (now == null) {
                was.setSelected(true);
              }
            });
  }

  /** Sets the text of each choice of a combo box that is not editable. */
  public static <T> void nameChoices(ComboBox<T> box, Function<T, String> name) {
    box.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable T choice) {
            return choice == null ? "" : name.apply(choice);
          }

          @Override
          public T fromString(String text) {
            return box.getValue();
          }
        });
  }

  /** Sets up a scroll bar for a view that shows some of its lines. It is hidden if all fit. */
  public static void fitScrollBar(ScrollBar bar, int max, int shown, int total) {
    bar.setVisible(max > 0);
    bar.setMax(Math.max(0, max));
    bar.setValue(Math.min(bar.getValue(), bar.getMax()));
    bar.setVisibleAmount(bar.getMax() * shown / Math.max(1, total));
    bar.setBlockIncrement(Math.max(1, shown));
  }

  /** Takes up the free width of an {@link HBox}. */
  public static Region spacer() {
    Region spacer = new Region();
    HBox.setHgrow(spacer, Priority.ALWAYS);
    return spacer;
  }

  /** The content under a heading, with any controls at the heading's right. */
  public static VBox titled(String title, Node content, Node... controls) {
    return titled(new SimpleStringProperty(title), content, List.of(controls));
  }

  public static VBox titled(ObservableValue<String> title, Node content, List<Node> controls) {
    Label heading = label("", "panel-title");
    heading.textProperty().bind(title);
    HBox header = new HBox(heading, spacer());
    header.getChildren().addAll(controls);
    header.getStyleClass().add("panel-header");
    VBox.setVgrow(content, Priority.ALWAYS);
    VBox panel = new VBox(header, content);
    panel.getStyleClass().add("panel");
    return panel;
  }

  /** Shows the node, or hides it and frees its space. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  /**
   * Takes a hidden node out of its pane until it is first visible. Even a hidden control gets a
   * skin, which slows the start.
   */
  public static void attachWhenVisible(Node node) {
    List<Node> siblings = ((Pane) node.getParent()).getChildren();
    int index = siblings.indexOf(node);
    siblings.remove(node);
    node.visibleProperty()
        .subscribe(
            visible -> {
              if (visible && node.getParent() == null) {
                siblings.add(index, node);
              }
            });
  }

  /** Whether the node is in a window and has no hidden ancestor, such as an unselected tab. */
  public static boolean isShowing(Node node) {
    return node.getScene() != null && isVisible(node);
  }

  /** Whether neither the node nor any ancestor is hidden. */
  public static boolean isVisible(Node node) {
    for (Node at = node; at != null; at = at.getParent()) {
      if (!at.isVisible()) {
        return false;
      }
    }
    return true;
  }

  /** Adds the item after those of the same or a lower order. */
  public static <T> void insert(
      List<T> items, T item, int order, Function<T, Map<Object, Object>> properties) {
    properties.apply(item).put(Controls.class, order);
    int at = 0;
    while (at < items.size()
        && (int) properties.apply(items.get(at)).getOrDefault(Controls.class, 0) <= order) {
      at++;
    }
    items.add(at, item);
  }

  /**
   * Call this before showing a window. Under some X11 window managers a new window shrinks to GTK's
   * default of 200 by 200, or to its minimum size, just after it opens. This restores its size.
   */
  public static void keepOpeningSize(Window window) {
    window.addEventHandler(WindowEvent.WINDOW_SHOWN, shown -> restoreSizeIfShrunk(window));
  }

  private static void restoreSizeIfShrunk(Window window) {
    Rectangle2D bounds =
        new Rectangle2D(window.getX(), window.getY(), window.getWidth(), window.getHeight());
    long opened = System.nanoTime();
    Runnable restore =
        () -> {
          window.setX(bounds.getMinX());
          window.setY(bounds.getMinY());
          window.setWidth(bounds.getWidth());
          window.setHeight(bounds.getHeight());
        };
    // The main window has no minimum size, and a tiling window manager may shrink it at once.
    boolean owned = window instanceof Stage stage && stage.getOwner() != null;
    ChangeListener<Number> resized =
        (p, was, now) -> {
          boolean early = owned && System.nanoTime() - opened < OPENING_NANOS;
          if ((early || window.getWidth() <= 210) && was.doubleValue() - now.doubleValue() > 100) {
            Platform.runLater(restore);
          }
        };
    window.widthProperty().addListener(resized);
    window.heightProperty().addListener(resized);
  }

  public static void copy(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }
}
