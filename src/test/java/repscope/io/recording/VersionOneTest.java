package repscope.io.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import repscope.io.file.BadInputException;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.Runs;
import repscope.sim.replay.Take;

/**
 * Every later release must open this file. Never write it again, even if corrected rules replay it
 * differently.
 */
class VersionOneTest {
  private static final Path FILE = Path.of("src/test/resources/recordings/version-1.rsrec");

  @Test
  void itOpensWithItsTakesAndCommands() throws BadInputException {
    OpenedRecording opened = RecordingReader.read(FILE);
    RecordingData archive = opened.archive();
    ScriptStep team = new ScriptStep(5, new Command.SetTeam("Red", "Füchse"));
    assertThat(opened.damage()).isNull();
    assertThat(archive.tick()).isEqualTo(70);
    assertThat(archive.takes())
        .extracting(Take::status)
        .containsExactly(Take.Status.KEPT, Take.Status.TRYING);
    assertThat(archive.takes().get(0).history().steps())
        .containsExactly(team, new ScriptStep(50, Runs.WOUND));
    assertThat(archive.take().history().steps())
        .containsExactly(team, new ScriptStep(20, Runs.HIDE), new ScriptStep(50, Runs.WOUND));
  }

  @Test
  void itReplaysAsItWasRecorded() throws BadInputException {
    RecordingData archive = RecordingReader.read(FILE).archive();
    assertThat(archive.verify(80)).isNull();
    assertThat(archive.take().checksums().list()).hasSize(81);
  }
}
