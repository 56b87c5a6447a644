package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.ui.controls.Controls;
import repscope.ui.shell.PanelHandle;

/** A panel is built when it is first shown, and then shows what it would have shown all along. */
class BuildingPanelsTest extends WindowFixture {
  private static final List<String> VISIBLE =
      List.of("graph", "map", "clients", "inspector", "why", "matrix");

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
  void revealingARegionBuildsItsPanelAndNoOther() {
    loadSample("ambush");
    reveal("rpcs");
    assertThat(built()).containsAll(VISIBLE).contains("packets").hasSize(VISIBLE.size() + 1);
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
  void aPanelFirstOpenedLateLooksLikeOneThatWasBuiltAtTheStart() {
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
    List<int[]> late = picturesAtTick500(panels);
    reveal("matrix");
    loadSample("combo");
    List<int[]> early = picturesAtTick500(panels);
    for (int i = 0; i < panels.size(); i++) {
      assertThat(Arrays.equals(late.get(i), early.get(i))).as(panels.get(i)).isTrue();
    }
  }

  private List<int[]> picturesAtTick500(List<String> panels) {
    loadSample("ambush");
    step(500);
    return panels.stream().map(this::pixels).toList();
  }

  private int[] pixels(String panel) {
    reveal(panel);
    // The lanes are replayed by a job that the fixture does not wait for, so take the bar above
    // them.
    BufferedImage picture = get(() -> workbench.regions().picture(panel));
    int height = panel.equals("timeline") ? 45 : picture.getHeight();
    return picture.getRGB(0, 0, picture.getWidth(), height, null, 0, picture.getWidth());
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
