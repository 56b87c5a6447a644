package repscope.ui.panels.clients;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneDocument;
import repscope.ui.WindowFixture;

class ChoosingClientViewsTest extends WindowFixture {
  @Test
  void aClientSelectedAsTheSceneLoadsGetsAView() {
    loadSample("hundred-players");
    SceneDocument again = requireNonNull(SampleScenes.find("hundred-players")).load();
    act(
        () ->
            workbench
                .documents()
                .load(again, null, () -> workbench.selection().selectClient("Player50")));
    assertThat(lookup("#view-Player50").tryQuery()).isPresent();
    assertThat(notice()).isEmpty();
  }
}
