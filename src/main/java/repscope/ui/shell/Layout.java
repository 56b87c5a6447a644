package repscope.ui.shell;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.UiText;

/** A set of panels for one kind of work, as it is before the user changes it. */
public enum Layout {
  WATCH(
      "Who has what, and why",
      Map.of(
          PanelArea.LEFT,
          List.of("graph"),
          PanelArea.CENTRE,
          List.of("map"),
          PanelArea.BELOW_CENTRE,
          List.of("clients", "matrix", "gathered", "subobject-table", "log"),
          PanelArea.RIGHT,
          List.of("inspector"),
          PanelArea.BELOW_RIGHT,
          List.of("why")),
      Map.of("upper", 0.25, "maps", 0.54)),
  DEBUG(
      "Find the tick and the cause of a fault",
      Map.of(
          PanelArea.LEFT,
          List.of("map", "graph"),
          PanelArea.CENTRE,
          List.of("matrix", "packets", "problems", "leaks", "breakpoints", "console"),
          PanelArea.BOTTOM,
          List.of("timeline", "stages", "gathered", "abilities", "subobject-table", "log"),
          PanelArea.RIGHT,
          List.of("why"),
          PanelArea.BELOW_RIGHT,
          List.of("inspector")),
      Map.of("upper", 0.38, "rows", 0.56, "right", 0.6)),
  TUNE(
      "Measure and compare what graphs cost",
      Map.of(
          PanelArea.LEFT,
          List.of("cost"),
          PanelArea.CENTRE,
          List.of("diagram", "map"),
          PanelArea.BOTTOM,
          List.of("compare", "budget", "convert")),
      Map.of("upper", 0.5, "rows", 0.31)),
  PRESENT(
      "A few panels in large type",
      Map.of(
          PanelArea.CENTRE,
          List.of("map"),
          PanelArea.BELOW_CENTRE,
          List.of("clients"),
          PanelArea.RIGHT,
          List.of("inspector")),
      Map.of("columns", 0.74, "maps", 0.6));

  private final String purpose;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Map<PanelArea, List<String>> panels;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Map<String, Double> dividers;

  Layout(String purpose, Map<PanelArea, List<String>> panels, Map<String, Double> dividers) {
    this.purpose = purpose;
    this.panels = panels;
    this.dividers = dividers;
  }

  /** The layout that a scene, a lesson or the settings name with this word. */
  public static Optional<Layout> named(String word) {
    return Stream.of(values()).filter(layout -> layout.name().equalsIgnoreCase(word)).findFirst();
  }

  public String title() {
    return StringUtils.capitalize(UiText.of(this));
  }

  public String purpose() {
    return purpose;
  }

  /**
   * The panel's area, or null if it is not in this layout. Debug takes a panel that no layout
   * lists.
   */
  @Nullable PanelArea areaOf(String panel) {
    boolean unlisted = Stream.of(values()).allMatch(layout -> layout.listedArea(panel) == null);
    return unlisted && this == DEBUG ? PanelArea.BOTTOM : listedArea(panel);
  }

  /** The position of the panel's tab in the area. Panels that were moved there come last. */
  int order(PanelArea area, String panel) {
    List<String> listed = panels.getOrDefault(area, List.of());
    return listed.contains(panel) ? listed.indexOf(panel) : listed.size();
  }

  /** Where the divider of the named split starts, if this layout says. */
  double divider(String split, double fallback) {
    return dividers.getOrDefault(split, fallback);
  }

  private @Nullable PanelArea listedArea(String panel) {
    return PanelArea.OF_LAYOUTS.stream()
        .filter(area -> panels.getOrDefault(area, List.of()).contains(panel))
        .findFirst()
        .orElse(null);
  }
}
