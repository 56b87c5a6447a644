package repscope.ui.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.command.Command;

/** Submits typed commands only if a scene file could hold them, so that saving never fails. */
public final class CheckedCommands {
  private CheckedCommands() {}

  /** Submits all of the commands and returns null, or submits none and says what is wrong. */
  public static @Nullable String submit(Session session, List<Command> commands) {
    try {
      for (Command command : commands) {
        SceneReader.command("", 0, SceneWriter.json(command));
      }
    } catch (BadInputException e) {
      return e.faults().get(0).cause();
    }
    commands.forEach(session::submit);
    return null;
  }
}
