package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;
import repscope.ui.controls.Controls;
import repscope.ui.shell.Layout;
import repscope.ui.shell.PanelHandle;

/** A panel is built when it is first shown, and then shows what it would have shown all along. */
class BuildingPanelsTest extends WindowFixture {
  private static final List<String> VISIBLE =
      List.of("graph", "map", "clients", "inspector", "why");

  @Test
  void onlyTheVisiblePanelsAreBuiltAtTheStart() {
    loadSample("moved-prop");
    step(5);
    menu("Remove all breakpoints");
    menu("Show more ticks in the timeline");
    menu("Set a checkpoint");
    rightClickOn("#server-map");
    settle();
    assertThat(built()).isEqualTo(VISIBLE);
    assertThat(get(() -> workbench.layout().panel("problems").titleProperty().get()))
        .isEqualTo("Problems (1)");
    assertThat(get(() -> workbench.stage().getScene().getStylesheets().toString()))
        .doesNotContain("editor.css", "timeline.css", "log.css", "lessons.css", "compare.css");
  }

  @Test
  void revealingARegionBuildsOnlyWhatItsLayoutShows() {
    loadSample("ambush");
    reveal("rpcs");
    assertThat(built())
        .containsAll(VISIBLE)
        .contains("packets", "timeline")
        .hasSize(VISIBLE.size() + 2);
    assertThat(get(() -> Controls.isShowing(workbench.regions().find("rpcs").orElseThrow().node())))
        .isTrue();
  }

  @Test
  void aShortcutBuildsItsPanel() {
    loadSample("ambush");
    menu("Pause when the selection is gained or lost");
    assertThat(lookup(".breakpoint").queryAll()).hasSize(2);
  }

  @Test
  void aPanelFirstOpenedLateShowsTheSameAsOneThatWasBuiltAtTheStart() {
    List<String> panels =
        List.of(
            "gathered",
            "diagram",
            "stages",
            "timeline",
            "packets",
            "cost",
            "problems",
            "leaks",
            "abilities");
    List<List<String>> late = textsAtTick500(panels);
    act(() -> workbench.layout().arrangement().use(Layout.WATCH));
    reveal("matrix");
    loadSample("combo");
    assertThat(late).isEqualTo(textsAtTick500(panels)).allMatch(texts -> !texts.isEmpty());
    assertThat(late.get(panels.indexOf("cost")))
        .anyMatch(text -> text.startsWith("Ticks 201 to 500."));
  }

  private List<List<String>> textsAtTick500(List<String> panels) {
    loadSample("ambush");
    step(500);
    return panels.stream().map(this::texts).toList();
  }

  /** The visible text of the panel's controls, and the accessible text of its canvases. */
  private List<String> texts(String panel) {
    reveal(panel);
    return get(
        () ->
            workbench.regions().reveal(panel).lookupAll("*").stream()
                .filter(Controls::isShowing)
                .map(
                    node ->
                        node instanceof Labeled label ? label.getText() : node.getAccessibleText())
                .filter(Objects::nonNull)
                .filter(text -> !text.isEmpty())
                .sorted()
                .toList());
  }

  private List<String> built() {
    return get(
        () ->
            workbench.layout().panels().stream()
                .filter(panel -> panel.built().isPresent())
                .map(PanelHandle::id)
                .toList());
  }
}
