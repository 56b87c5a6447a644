package repscope.ui.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import repscope.io.recording.RecordingReader;
import repscope.io.recording.RunShelf;
import repscope.io.scene.SampleScenes;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.tags.GameplayTag;
import repscope.sim.replay.RecordingData;
import repscope.ui.WindowFixture;
import repscope.ui.menus.FileMenuFeature;

class LeavingASampleTest extends WindowFixture {
  private static final Command HIDE =
      new Command.AddTag("Guard", GameplayTag.of("State.Invisible"));

  private void open(String id) {
    act(() -> FileMenuFeature.openSample(workbench, SampleScenes.find(id)));
    act(() -> workbench.session().seek(0));
  }

  private void play() {
    open("smoke");
    act(() -> workbench.session().seek(900));
    submit(HIDE);
    step(5);
  }

  private List<Path> shelf() throws IOException {
    return new RunShelf(home.resolve("runs")).list();
  }

  private String sceneName() {
    return get(() -> workbench.documents().current().document().scene().name());
  }

  private boolean asks() {
    return lookup("Discard").tryQuery().isPresent();
  }

  @Test
  void anotherSampleOpensAtOnceAndTheRunIsInTheFileMenu() throws IOException {
    play();
    open("teams");
    assertThat(asks()).isFalse();
    assertThat(sceneName()).isEqualTo(SampleScenes.find("teams").name());
    assertThat(notice()).contains("File > Open an earlier run");
    menu(RunShelf.title(shelf().get(0)));
    assertThat(sceneName()).isEqualTo("The smoke that gives you away");
    assertThat(text("#tick")).isEqualTo("tick 905");
    assertThat(get(() -> workbench.session().position().source().history().steps()))
        .containsExactly(new ScriptStep(901, HIDE));
    open("grid");
    assertThat(shelf()).as("runs with no new command are not kept").hasSize(1);
  }

  @Test
  void quittingAsksNothingAndKeepsTheRun() throws Exception {
    play();
    submit(HIDE);
    interact(workbench::quit);
    WaitForAsyncUtils.waitFor(
        30, TimeUnit.SECONDS, () -> get(() -> !workbench.stage().isShowing()));
    assertThat(RecordingReader.read(shelf().get(0)).archive().take().history().size()).isEqualTo(2);
  }

  @Test
  void openingAFileAsksNothingButLeavingThatFileDoes() {
    play();
    act(() -> workbench.openers().open(Path.of("sample-scenes/smoke.json")));
    assertThat(asks()).isFalse();
    submit(HIDE);
    step(1);
    open("teams");
    assertThat(asks()).isTrue();
  }

  @Test
  void aRunThatCannotBeKeptIsAskedAbout() throws IOException {
    Files.writeString(home.resolve("runs"), "not a folder");
    play();
    open("teams");
    assertThat(asks()).isTrue();
    assertThat(notice()).contains("could not be kept");
  }

  @Test
  void anEditedSampleIsAskedAbout() {
    play();
    act(() -> workbench.documents().edit(SampleScenes.find("grid").load()));
    open("teams");
    assertThat(asks()).isTrue();
  }

  @Test
  void theShelfKeepsItsLatestRunsAndOtherFiles() throws IOException {
    RunShelf shelf = new RunShelf(home);
    Path other = Files.writeString(home.resolve("mine.rsrec"), "");
    Path last = other;
    for (int i = 0; i < RunShelf.CAPACITY + 3; i++) {
      last =
          shelf.add(
              RecordingData.of(SampleScenes.find("smoke").load().scene()),
              LocalDateTime.of(2030, 1, 1, 0, 0, i / 2));
    }
    assertThat(shelf.list()).hasSize(RunShelf.CAPACITY).contains(last);
    assertThat(other).exists();
  }
}
