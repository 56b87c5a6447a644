package repscope.ui.panels.stages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import repscope.ui.WindowFixture;
import repscope.ui.shell.Layout;
import repscope.ui.shell.PanelArrangement;

class StagesOnTheMapTest extends WindowFixture {
  private PanelArrangement arrangement() {
    return workbench.layout().arrangement();
  }

  private byte[] map() {
    return get(() -> workbench.regions().png("map"));
  }

  private void press(KeyCode key, int times) {
    for (int i = 0; i < times; i++) {
      type(key);
      settle();
    }
  }

  @BeforeEach
  void runASample() {
    loadSample("grid");
    step(30);
  }

  @Test
  void watchStaysAndGetsATabForTheStages() {
    press(KeyCode.F3, 2);
    assertThat(get(() -> arrangement().layout())).isEqualTo(Layout.WATCH);
    assertThat(get(() -> arrangement().isInView("stages") && arrangement().isInView("map")))
        .isTrue();
    assertThat(lookup("#stage-filter").queryAs(ToggleButton.class).isSelected()).isTrue();
  }

  @Test
  void aMapThatFillsTheWindowStaysAndShowsEachStageUntilEscape() {
    act(() -> arrangement().fill("map"));
    press(KeyCode.F3, 1);
    Set<ByteBuffer> pictures = new HashSet<>();
    for (int stage = 0; stage < 5; stage++) {
      pictures.add(ByteBuffer.wrap(map()));
      press(KeyCode.F3, 1);
    }
    assertThat(pictures).hasSize(5);
    assertThat(text("#tick")).isEqualTo("tick 31");
    byte[] gather = map();
    press(KeyCode.ESCAPE, 1);
    assertThat(map()).isNotEqualTo(gather);
    assertThat(get(() -> arrangement().filled())).isEqualTo("map");
  }
}
