package repscope.ui.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import repscope.io.file.BadInputException;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.Take;
import repscope.ui.WindowFixture;
import repscope.ui.menus.FileMenuFeature;

class WorkingWithTakesTest extends WindowFixture {
  @BeforeEach
  void openTheSample() {
    act(() -> FileMenuFeature.openSample(workbench, SampleScenes.find("two-routes")));
  }

  private RecordingData archive() {
    return get(() -> workbench.session().position().archive());
  }

  private boolean blueHasScout() {
    return workbench
        .session()
        .await(
            run ->
                run.frame().connections().get(1).client().replicas().stream()
                    .anyMatch(copy -> copy.name().equals("Scout")));
  }

  private void edit(Consumer<ObjectNode> change) throws BadInputException {
    CompletableFuture<ObjectNode> draft = new CompletableFuture<>();
    act(() -> workbench.documents().withEditable(draft::complete));
    change.accept(await(draft));
    SceneDocument edited = SceneReader.read("two-routes.json", await(draft));
    act(() -> workbench.documents().edit(edited));
  }

  @Test
  void theSampleOpensPausedWithTwoTakesThatDoWhatItsHintSays() {
    assertThat(archive().takes())
        .extracting(Take::status)
        .containsExactly(Take.Status.KEPT, Take.Status.DISCARDED);
    assertThat(text("#tick")).isEqualTo("tick 130");
    assertThat(get(() -> workbench.documents().unsavedProperty().get())).isFalse();
    menu("Take 2, discarded, from 40");
    assertThat(blueHasScout()).isTrue();
    menu("Take 1, kept");
    act(() -> workbench.session().seek(0));
    for (int tick = 0; tick < 330; tick += 10) {
      step(10);
      assertThat(blueHasScout()).isFalse();
    }
  }

  @Test
  void theMapHasATrailOfTheScoutForEachTake() throws Exception {
    List<TakeTrails.Trail> trails =
        TakeTrails.of(
            workbench
                .session()
                .await(run -> List.of(run.recording().source(1), run.recording().source(2))));
    assertThat(trails)
        .extracting(trail -> trail.actor() + " " + trail.take().number())
        .containsExactly("Scout 1", "Scout 2");
    assertThat(trails.get(0).points().get(trails.get(0).apart()).y()).isCloseTo(-4000, within(1.0));
    menu("Trails of takes");
    byte[] without = get(() -> workbench.regions().png("map"));
    menu("Trails of takes");
    WaitForAsyncUtils.waitFor(
        30,
        TimeUnit.SECONDS,
        () -> !Arrays.equals(without, get(() -> workbench.regions().png("map"))));
  }

  @Test
  void anEditKeepsEveryTakeAndPlaysItOnTheNewScene() throws BadInputException {
    edit(json -> json.withObject("/classes/Runner").put("cullDistance", 9000));
    assertThat(archive().takes()).extracting(take -> take.history().size()).containsExactly(4, 3);
    assertThat(archive().scene().script()).hasSize(1);
    act(() -> workbench.session().seek(170));
    assertThat(blueHasScout()).isTrue();
    assertThat(notice()).isEmpty();
    assertThat(get(() -> workbench.documents().unsavedProperty().get())).isTrue();
  }

  @Test
  void anEditThatACommandNoLongerFitsSaysSo() throws BadInputException {
    edit(
        json -> {
          json.remove(List.of("script", "expect"));
          json.withObject("/actors/0").put("name", "Spy");
          json.withObject("/clients/0").put("pawn", "Spy");
        });
    assertThat(archive().takes()).hasSize(2);
    assertThat(notice()).contains("The takes are kept", "Take 1: ", "Take 2: ", "Scout");
    step(60);
    assertThat(text("#tick")).isEqualTo("tick 60");
  }

  @Test
  void savingAsASceneLeavesTheOtherTakesUnsaved() {
    menu("Set a checkpoint");
    act(() -> workbench.documents().saveTo(home.resolve("one.json"), () -> {}));
    assertThat(get(() -> workbench.documents().unsavedProperty().get())).isTrue();
  }
}
