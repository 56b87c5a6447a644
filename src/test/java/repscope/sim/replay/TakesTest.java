package repscope.sim.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static repscope.sim.replay.Runs.HIDE;
import static repscope.sim.replay.Runs.SHOW;
import static repscope.sim.replay.Runs.WOUND;
import static repscope.sim.replay.Runs.give;

import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.frame.ReplayProgress;
import repscope.frame.decision.Presence;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.value.Vec;
import repscope.sim.replay.Take.Status;

class TakesTest {
  private final Recording recording = new Recording(Runs.duel());

  private List<ScriptStep> commands() {
    return recording.take().history().steps();
  }

  private List<Status> statuses() {
    return recording.takes().stream().map(Take::status).toList();
  }

  private Presence blueOnRogue() {
    return recording.simulation().presence("Blue", "Rogue");
  }

  @Test
  void actingInThePastStartsOneTakeThatKeepsTheLaterCommandsInOrder() {
    give(recording, 50, WOUND);
    recording.seek(80);
    give(recording, 20, HIDE);
    give(recording, 50, SHOW);
    assertThat(statuses()).containsExactly(Status.KEPT, Status.TRYING);
    assertThat(commands())
        .containsExactly(
            new ScriptStep(20, HIDE), new ScriptStep(50, WOUND), new ScriptStep(50, SHOW));
    assertThat(recording.take().end()).isEqualTo(80);
    assertThat(recording.take(1).history().steps()).containsExactly(new ScriptStep(50, WOUND));
  }

  @Test
  void discardingGoesBackToTheCheckpointAndTheMistakeCanStillBeReplayed() {
    recording.seek(10);
    recording.checkpoint();
    give(recording, 15, HIDE);
    recording.seek(40);
    recording.seek(recording.discard());
    assertThat(recording.tick()).isEqualTo(10);
    assertThat(commands()).isEmpty();
    recording.advance(List.of(WOUND));
    assertThat(statuses()).containsExactly(Status.KEPT, Status.DISCARDED);
    recording.show(2);
    recording.seek(40);
    assertThat(blueOnRogue()).isEqualTo(Presence.LACKS);
    recording.advance(List.of(SHOW));
    assertThat(recording.take(2).history().steps()).containsExactly(new ScriptStep(15, HIDE));
  }

  @Test
  void keepingJoinsTheCommandsToTheRecording() {
    give(recording, 5, WOUND);
    recording.checkpoint();
    give(recording, 15, HIDE);
    recording.keep();
    assertThat(statuses()).containsExactly(Status.REPLACED, Status.KEPT);
    assertThat(commands()).containsExactly(new ScriptStep(5, WOUND), new ScriptStep(15, HIDE));
    assertThat(recording.discard()).isEqualTo(15);
    assertThat(recording.take().status()).isEqualTo(Status.KEPT);
  }

  @Test
  void undoTakesBackTheLatestCommandGivenEvenIfItWasInserted() {
    give(recording, 50, WOUND);
    give(recording, 20, HIDE);
    recording.seek(60);
    recording.seek(recording.undo());
    assertThat(commands()).containsExactly(new ScriptStep(50, WOUND));
    assertThat(recording.tick()).isEqualTo(60);
    assertThat(blueOnRogue()).isEqualTo(Presence.HAS);
    recording.seek(recording.redo());
    assertThat(blueOnRogue()).isEqualTo(Presence.LACKS);
    recording.undo();
    recording.advance(List.of(SHOW));
    assertThat(recording.canRedo()).isFalse();
  }

  @Test
  void aDragUndoesAsOne() {
    give(recording, 3, WOUND);
    for (int x = 0; x < 20; x++) {
      recording.advance(List.of(new Command.Move("Rogue", new Vec(x, 0, 0), null, null)));
    }
    recording.undo();
    assertThat(commands()).containsExactly(new ScriptStep(3, WOUND));
    recording.redo();
    assertThat(commands()).hasSize(21);
  }

  @Test
  void comparingGivesEachClientsFirstDifferenceAndHow() {
    recording.seek(60);
    give(recording, 20, HIDE);
    TakeComparison comparison =
        TakeComparison.of(recording.source(1), recording.source(2), ReplayProgress.NONE);
    int gone = 20;
    for (; blueOnRogue() != Presence.LACKS; gone++) {
      recording.advance(List.of());
    }
    assertThat(comparison.differences())
        .containsExactly(
            new TakeComparison.Difference(
                20,
                "Red",
                List.of(new TakeComparison.Contrast("Rogue", "tags", "none", "State.Invisible")),
                1),
            new TakeComparison.Difference(
                gone,
                "Blue",
                List.of(
                    new TakeComparison.Contrast("Rogue", "", "has it", "lacks it (hiddenByTag)")),
                1));
  }

  @Test
  void takesWhoseCommandsChangeNothingDoNotDiffer() {
    recording.seek(60);
    give(recording, 20, SHOW);
    assertThat(TakeComparison.of(recording.source(1), recording.source(2), ReplayProgress.NONE))
        .isEqualTo(new TakeComparison(60, List.of()));
  }
}
