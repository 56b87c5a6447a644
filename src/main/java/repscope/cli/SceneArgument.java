package repscope.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneLimits;
import repscope.model.scene.Scene;
import repscope.sim.replay.RecordingData;

/** The mixin for a command's SCENE argument, which may be a recording. */
final class SceneArgument {
  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Parameters(paramLabel = "SCENE", index = "0", description = "A scene file, or a recording.")
  private @Nullable Path file;

  /**
   * The scene, with a recording's commands in its script. Checksums are checked through the tick.
   */
  Scene load(int through) throws BadInputException {
    return open(through).asScene();
  }

  Scene load() throws BadInputException {
    return load(SceneLimits.TICKS);
  }

  RecordingData open(int through) throws BadInputException {
    return SceneOrRecording.read(file(), through, requireNonNull(command).commandLine().getErr());
  }

  Path file() {
    return requireNonNull(file);
  }
}
