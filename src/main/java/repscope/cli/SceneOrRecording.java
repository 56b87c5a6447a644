package repscope.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import repscope.io.file.BadInputException;
import repscope.io.file.TextFile;
import repscope.io.recording.OpenedRecording;
import repscope.io.recording.RecordingReader;
import repscope.io.scene.SceneReader;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.ReplayDivergence;

/**
 * Reads a scene or a recording, told apart by content, and warns of what is wrong with a recording.
 */
final class SceneOrRecording {
  private SceneOrRecording() {}

  /**
   * A scene is a run that has not begun.
   *
   * @param through the last tick of interest; a recording's checksums are checked that far
   */
  static RecordingData read(Path file, int through, PrintWriter err) throws BadInputException {
    String name = file.toString();
    byte[] bytes = TextFile.read(file);
    if (!RecordingReader.recognises(bytes)) {
      return RecordingData.of(SceneReader.read(name, bytes).scene());
    }
    OpenedRecording opened = RecordingReader.read(name, bytes);
    BadInputException.Fault damage = opened.damage();
    if (damage != null) {
      err.println(
          new BadInputException.Fault(name, damage.line(), 0, "warning: " + damage.cause()));
    }
    ReplayDivergence divergence = opened.archive().verify(through);
    if (divergence != null) {
      err.println(name + ": warning: " + divergence.message());
    }
    return opened.archive();
  }
}
