package repscope.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import repscope.replay.Archive;
import repscope.scene.BadInput;
import repscope.scene.Limits;
import repscope.sim.Scene;

/** The mixin for a command's SCENE argument, which may be a recording. */
final class SceneArgument {
  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Parameters(paramLabel = "SCENE", index = "0", description = "A scene file, or a recording.")
  private @Nullable Path file;

  /**
   * The scene, with a recording's commands in its script. Checksums are checked through the tick.
   */
  Scene load(int through) throws BadInput {
    return open(through).asScene();
  }

  Scene load() throws BadInput {
    return load(Limits.TICKS);
  }

  Archive open(int through) throws BadInput {
    return RunFile.read(file(), through, requireNonNull(command).commandLine().getErr());
  }

  Path file() {
    return requireNonNull(file);
  }
}
