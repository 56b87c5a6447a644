package repscope.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;
import repscope.io.file.BadInputException;
import repscope.io.file.BadInputException.Fault;
import repscope.io.file.JsonText;
import repscope.io.file.TextFile;
import repscope.io.recording.OpenedRecording;
import repscope.io.recording.RecordingReader;
import repscope.io.report.HtmlPage;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.format.FormatLimits;
import repscope.model.scene.Scene;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.ReplayDivergence;

/** A command whose first argument is a scene or a recording. */
abstract class SceneCommand extends Subcommand {

  @Parameters(paramLabel = "SCENE", index = "0", description = "A scene file, or a recording.")
  private @Nullable Path file;

  /**
   * The scene, with a recording's commands added to its script. Checksums are checked up to the
   * given tick.
   */
  Scene load(int through) throws BadInputException {
    return read(file(), through, err()).asScene();
  }

  Scene load() throws BadInputException {
    return load(FormatLimits.TICKS);
  }

  /** The scene with its lines. A recording's scene is all on the file's second line. */
  SceneDocument document() throws BadInputException {
    String name = file().toString();
    byte[] bytes = TextFile.read(file());
    if (!RecordingReader.recognises(bytes)) {
      return SceneReader.read(name, bytes);
    }
    String text = "\n" + JsonText.compact(SceneWriter.json(load(0)));
    return SceneReader.read(name, text.getBytes(StandardCharsets.UTF_8));
  }

  Path file() {
    return requireNonNull(file);
  }

  /**
   * Reads a scene or a recording, as its content shows, and warns of any damage to a recording. A
   * scene is returned as a run that has not started.
   *
   * @param through the last tick at which a recording's checksums are checked
   */
  static RecordingData read(Path file, int through, PrintWriter err) throws BadInputException {
    String name = file.toString();
    byte[] bytes = TextFile.read(file);
    if (!RecordingReader.recognises(bytes)) {
      return RecordingData.of(SceneReader.read(name, bytes).scene());
    }
    OpenedRecording opened = RecordingReader.read(name, bytes);
    Fault damage = opened.damage();
    if (damage != null) {
      err.println(new Fault(name, damage.line(), "warning: " + damage.cause()));
    }
    ReplayDivergence divergence;
    try (ProgressLine progress = new ProgressLine(err).stage("Checking the recording")) {
      divergence = opened.archive().verify(through, progress::progress);
    }
    if (divergence != null) {
      err.println(name + ": warning: " + divergence.message());
    }
    return opened.archive();
  }

  static void save(Path file, Scene scene) throws BadInputException {
    try {
      SceneWriter.save(file, SceneWriter.json(scene));
    } catch (IOException e) {
      throw new BadInputException(file.toString(), 0, "cannot be written: " + TextFile.reason(e));
    }
  }

  static void save(Path file, HtmlPage page) throws BadInputException {
    try {
      page.save(file);
    } catch (IOException e) {
      throw new BadInputException(file.toString(), 0, "cannot be written: " + TextFile.reason(e));
    }
  }
}
