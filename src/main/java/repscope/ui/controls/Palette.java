package repscope.ui.controls;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import repscope.ui.summary.TeamColours;
import repscope.util.Names;

/** The colours and the font of {@code styles/palette.css}, for canvases. It follows the theme. */
public final class Palette {
  /** A colour. {@code ACCENT_WASH} is {@code -rs-accent-wash} in the stylesheet. */
  public enum Ink {
    MAP,
    GRID,
    TEXT,
    MUTED,
    FAINT,
    SURFACE,
    HEADER,
    ACCENT,
    ACCENT_WASH,
    HEAT,
    HIGHLIGHT,
    HAS,
    STALE,
    DORMANT,
    LACKS,
    DANGER,
    NO_TEAM
  }

  private static final int MAX_CACHED_WIDTHS = 5000;

  private final Group swatches = new Group();
  private final Map<Ink, Rectangle> inks = new EnumMap<>(Ink.class);
  private final List<Rectangle> teams = new ArrayList<>();
  private final Text styled = new Text();
  private final Text ruler = new Text();
  private final Map<String, Double> widths = new HashMap<>();
  private final IntegerProperty version = new SimpleIntegerProperty();

  public Palette() {
    for (Ink ink : Ink.values()) {
      inks.put(ink, swatch("-rs-" + Names.key(ink.name()).replace('_', '-')));
    }
    for (int i = 0; i < TeamColours.COUNT; i++) {
      teams.add(swatch(teamVariable(i)));
    }
    styled.getStyleClass().add("canvas-text");
    styled.fontProperty().addListener((p, was, now) -> widths.clear());
    styled.fontProperty().addListener((p, was, now) -> changed());
    swatches.getChildren().add(styled);
    swatches.setManaged(false);
    swatches.setMouseTransparent(true);
  }

  /** The stylesheet's name for a team's colour, for use in a node's style. */
  public static String teamVariable(int colour) {
    return colour < 0 ? "-rs-no-team" : "-rs-team-" + colour;
  }

  /** Empty shapes that the stylesheet colours. They must be in the window. */
  public Node node() {
    return swatches;
  }

  public Color get(Ink ink) {
    return (Color) requireNonNull(inks.get(ink)).getFill();
  }

  public Color get(Ink ink, double opacity) {
    return get(ink).deriveColor(0, 1, 1, opacity);
  }

  public Color team(int colour) {
    return colour < 0 ? get(Ink.NO_TEAM) : (Color) teams.get(colour).getFill();
  }

  public Font font() {
    return styled.getFont();
  }

  /** The font's size in pixels. Sizes on a canvas are multiples of it. */
  public double em() {
    return font().getSize();
  }

  /** The text's width in {@link #font}. */
  public double width(String text) {
    if (widths.size() > MAX_CACHED_WIDTHS) {
      widths.clear();
    }
    return widths.computeIfAbsent(
        text,
        key -> {
          ruler.setFont(font());
          ruler.setText(key);
          return ruler.getLayoutBounds().getWidth();
        });
  }

  /** Calls the listener after each change of theme or font size. */
  public void onChange(Runnable listener) {
    version.addListener((p, was, now) -> listener.run());
  }

  private Rectangle swatch(String variable) {
    Rectangle swatch = new Rectangle();
    swatch.setStyle("-fx-fill: " + variable);
    swatch.fillProperty().addListener((p, was, now) -> changed());
    swatches.getChildren().add(swatch);
    return swatch;
  }

  private void changed() {
    version.set(version.get() + 1);
  }

  /** The width of a text in em, which stays right when the type size changes. */
  public double ems(String text) {
    return width(text) / em();
  }
}
