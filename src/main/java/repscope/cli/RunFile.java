package repscope.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import repscope.replay.Archive;
import repscope.replay.Divergence;
import repscope.scene.BadInput;
import repscope.scene.SceneReader;
import repscope.scene.TextFile;
import repscope.scene.recording.OpenedRecording;
import repscope.scene.recording.RecordingReader;

/**
 * Reads a scene or a recording, told apart by content, and warns of what is wrong with a recording.
 */
final class RunFile {
  private RunFile() {}

  /**
   * A scene is a run that has not begun.
   *
   * @param through the last tick of interest; a recording's checksums are checked that far
   */
  static Archive read(Path file, int through, PrintWriter err) throws BadInput {
    String name = file.toString();
    byte[] bytes = TextFile.read(file);
    if (!RecordingReader.recognises(bytes)) {
      return Archive.of(SceneReader.read(name, bytes).scene());
    }
    OpenedRecording opened = RecordingReader.read(name, bytes);
    BadInput.Fault damage = opened.damage();
    if (damage != null) {
      err.println(new BadInput.Fault(name, damage.line(), 0, "warning: " + damage.cause()));
    }
    Divergence divergence = opened.archive().verify(through);
    if (divergence != null) {
      err.println(name + ": warning: " + divergence.message());
    }
    return opened.archive();
  }
}
