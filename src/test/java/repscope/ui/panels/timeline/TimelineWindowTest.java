package repscope.ui.panels.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import javafx.geometry.Point2D;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import repscope.analysis.lanes.LaneCache;
import repscope.frame.decision.Presence;
import repscope.io.file.JsonText;
import repscope.io.recording.RecordingReader;
import repscope.io.recording.RecordingWriter;
import repscope.io.scene.SceneWriter;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.replication.registry.GraphPresets;
import repscope.sim.replay.Recording;
import repscope.sim.replay.Runs;
import repscope.sim.replay.Take;
import repscope.ui.WindowFixture;
import repscope.ui.recording.TakeCompareDialog;
import repscope.ui.session.TickRange;
import repscope.ui.session.TimelinePosition;

class TimelineWindowTest extends WindowFixture {

  @BeforeEach
  void runADuel() {
    load(JsonText.pretty(SceneWriter.json(Runs.duel())));
    step(100);
    reveal("timeline");
  }

  private TimelinePosition position() {
    return get(() -> workbench.session().position());
  }

  private void await(Callable<Boolean> condition) throws Exception {
    WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> get(condition));
  }

  @Test
  void scrubBackSwitchATagAndCompareTheTwoTakes() throws Exception {
    Scrubber scrubber = lookup("#scrubber").query();
    Point2D at = get(() -> scrubber.localToScreen(scrubber.xOf(40), scrubber.getHeight() / 2));
    clickOn(at);
    settle();
    assertThat(text("#tick")).isEqualTo("tick 40");
    select("Rogue", null);
    clickOn(
        lookup("State.Invisible")
            .match(node -> node instanceof atlantafx.base.controls.ToggleSwitch)
            .<javafx.scene.Node>query());
    step(20);
    assertThat(text("#replay-status")).isEqualTo("Take 2: Replay, 40 ticks from the end");
    LaneView lanes = lookup("#lanes").query();
    await(
        () ->
            lanes.strips().get(2).spans().stream()
                .map(LaneCache.Span::presence)
                .toList()
                .equals(List.of(Presence.LACKS, Presence.HAS, Presence.STALE, Presence.LACKS)));
    assertThat(get(() -> lanes.noteAt(0, lanes.xOf(41))))
        .containsExactly("41: gains State.Invisible");

    clickOn("#compare-takes");
    settle();
    assertThat(text("#takes-headline")).isEqualTo("The takes first differ at tick 41, for Red.");
    TableView<TakeCompareDialog.Line> table = lookup("#take-differences").query();
    assertThat(get(() -> List.copyOf(table.getItems())))
        .extracting(
            line ->
                line.client() + " " + line.actor() + ": " + line.first() + " / " + line.second())
        .containsExactly(
            "Red Rogue: none / State.Invisible", "Blue Rogue: has it / lacks it (hiddenByTag)");
    act(() -> lookup("#go-to-difference").queryButton().fire());
    assertThat(text("#tick")).isEqualTo("tick 41");
    menu("Discard this take");
    assertThat(text("#tick")).isEqualTo("tick 40");
    assertThat(position().archive().takes())
        .extracting(Take::status)
        .containsExactly(Take.Status.KEPT, Take.Status.DISCARDED);
    menu("Restart");
    assertThat(text("#tick")).isEqualTo("tick 0");
    assertThat(position().archive().takes()).hasSize(2);
  }

  @Test
  void commaStepsBackAndAReplayStopsAtItsEndAndSaysSo() throws Exception {
    type(KeyCode.COMMA, 3);
    settle();
    assertThat(text("#tick")).isEqualTo("tick 97");
    act(() -> workbench.session().runningProperty().set(true));
    await(() -> !workbench.session().runningProperty().get());
    settle();
    assertThat(text("#tick")).isEqualTo("tick 100");
    assertThat(text("#replay-status")).startsWith("The replay ends here");
  }

  @Test
  void aLoopGoesRoundItsRange() throws Exception {
    List<Integer> ticks = new java.util.concurrent.CopyOnWriteArrayList<>();
    act(
        () -> {
          workbench.session().observe((simulation, live) -> ticks.add(simulation.tick()));
          workbench.session().loopProperty().set(new TickRange(10, 13));
          workbench.session().runningProperty().set(true);
        });
    await(() -> ticks.size() >= 7);
    assertThat(ticks).startsWith(11, 12, 13, 11, 12, 13, 11);
  }

  @Test
  void undoTakesBackWhatWaitsAndThenWhatRanAndJumpsFindIt() {
    submit(Runs.HIDE);
    step(30);
    submit(Runs.WOUND);
    menu("Undo");
    assertThat(get(() -> List.copyOf(workbench.session().waiting()))).isEmpty();
    menu("Undo");
    assertThat(position().archive().take().history().size()).isZero();
    menu("Redo");
    select("Rogue", "Red");
    menu("Previous change");
    assertThat(text("#tick")).isEqualTo("tick 101");
  }

  @Test
  void aRecordingOpensAtItsTickAndSaveWritesItAgain() throws Exception {
    Recording recording = new Recording(Runs.duel());
    Runs.give(recording, 20, Runs.HIDE);
    recording.seek(10);
    Path file = home.resolve("bug.txt");
    RecordingWriter.save(file, recording.archive());
    act(() -> workbench.openers().open(file));
    settle();
    assertThat(text("#tick")).isEqualTo("tick 10");
    submit(Runs.WOUND);
    menu("Save");
    assertThat(RecordingReader.read(file).archive().take().history().steps())
        .containsExactly(new ScriptStep(11, Runs.WOUND), new ScriptStep(20, Runs.HIDE));
    assertThat(get(() -> workbench.documents().unsavedProperty().get())).isFalse();
  }

  @Test
  void aRecordingOfTheFirstReleaseSaysOnceThatTheRulesWereCorrected() throws Exception {
    act(() -> workbench.openers().open(Path.of("src/test/resources/release-1/recording.rsrec")));
    await(() -> workbench.notices().text().contains("rules were corrected"));
    settle();
    act(() -> workbench.notices().dismiss());
    menu("Discard this take");
    step(40);
    assertThat(position().archive().take().checksums().divergence()).isNotNull();
    assertThat(get(() -> workbench.notices().text())).doesNotContain("corrected");
  }

  @Test
  void aWaitingPresetIsThatOfTheScenesVersion() {
    load("{\"version\": 1, \"actors\": []}");
    submit(new Command.SetGraph(GraphPresets.named("lyra")));
    assertThat(get(() -> List.copyOf(workbench.session().waiting())))
        .containsExactly(new Command.SetGraph(GraphPresets.named("lyra", 1, 30)));
  }
}
