package repscope.unreal.changes;

import java.util.List;
import repscope.frame.Frame;
import repscope.model.command.Command;
import repscope.model.scene.Scene;

/**
 * Says how to make changes in an Unreal project. No difference is left out: one that Unreal has no
 * equivalent for is listed with a note that says why.
 */
public final class UnrealChanges {
  private UnrealChanges() {}

  /** All that differs between two scenes. */
  public static List<UnrealChange> between(Scene before, Scene after) {
    ChangeList out = new ChangeList();
    new SceneChanges(before, after, out).run();
    return out.build();
  }

  /** What to write for a move to Iris. The conversion itself lists what has no equivalent. */
  public static List<UnrealChange> toIris(Scene before, Scene after) {
    return between(before, after).stream().filter(change -> change.steps().hasLines()).toList();
  }

  /** What the commands would change if they ran after this frame. */
  public static List<UnrealChange> of(Frame frame, List<Command> commands) {
    return of(GameSetup.of(frame), commands);
  }

  /** The same as one set of steps, as a fix shows them. */
  public static UnrealSteps steps(Frame frame, List<Command> commands) {
    return UnrealSteps.of(of(frame, commands));
  }

  static List<UnrealChange> of(GameSetup setup, List<Command> commands) {
    ChangeList out = new ChangeList();
    commands.forEach(new CommandChanges(setup, out)::translate);
    return out.build();
  }
}
