package repscope.scene.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import repscope.replay.Archive;
import repscope.replay.Runs;
import repscope.replay.Take;
import repscope.scene.BadInput;
import repscope.sim.Command;
import repscope.sim.Step;

/**
 * Every later release must open this file. Never write it again, even if corrected rules replay it
 * differently.
 */
class VersionOneTest {
  private static final Path FILE = Path.of("src/test/resources/recordings/version-1.rsrec");

  @Test
  void itOpensWithItsTakesAndCommands() throws BadInput {
    OpenedRecording opened = RecordingReader.read(FILE);
    Archive archive = opened.archive();
    Step team = new Step(5, new Command.SetTeam("Red", "Füchse"));
    assertThat(opened.damage()).isNull();
    assertThat(archive.tick()).isEqualTo(70);
    assertThat(archive.takes())
        .extracting(Take::status)
        .containsExactly(Take.Status.KEPT, Take.Status.TRYING);
    assertThat(archive.takes().get(0).history().steps())
        .containsExactly(team, new Step(50, Runs.WOUND));
    assertThat(archive.take().history().steps())
        .containsExactly(team, new Step(20, Runs.HIDE), new Step(50, Runs.WOUND));
  }

  @Test
  void itReplaysAsItWasRecorded() throws BadInput {
    Archive archive = RecordingReader.read(FILE).archive();
    assertThat(archive.take().checksums().list()).hasSize(81);
    assertThat(archive.verify(80)).isNull();
  }
}
