package repscope.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;
import repscope.scene.BadInput;
import repscope.scene.SceneReader;
import repscope.sim.Scene;

/** The mixin for a command's SCENE argument. Every command turns its file into a scene here. */
final class SceneArgument {
  @Parameters(paramLabel = "SCENE", index = "0", description = "A scene file.")
  private @Nullable Path file;

  static Scene load(Path file) throws BadInput {
    return SceneReader.read(file).scene();
  }

  Scene load() throws BadInput {
    return load(file());
  }

  Path file() {
    return requireNonNull(file);
  }
}
