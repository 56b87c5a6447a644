package repscope.sim.replay;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;

/** What undo and redo lead to in one take. Immutable, so a new take can start from its parent's. */
record UndoStack(@Nullable Edit undo, @Nullable Edit redo) {
  static final UndoStack NONE = new UndoStack(null, null);

  /**
   * A history to go back to, on top of a stack. {@code step} is the command that was added, if one
   * was.
   */
  record Edit(CommandHistory history, @Nullable ScriptStep step, @Nullable Edit below) {}

  /** After a change from this history. The moves of one drag undo as one. */
  UndoStack after(CommandHistory before, @Nullable ScriptStep step) {
    if (undo != null && undo.step != null && step != null && continuesDrag(undo.step, step)) {
      return new UndoStack(new Edit(undo.history, step, undo.below), null);
    }
    return new UndoStack(new Edit(before, step, undo), null);
  }

  /** A take read from a file has no stack, so its commands undo from the last. */
  CommandHistory undone(CommandHistory now) {
    return undo != null ? undo.history : now.first(now.size() - 1);
  }

  UndoStack afterUndo(CommandHistory now) {
    return new UndoStack(undo == null ? null : undo.below, new Edit(now, null, redo));
  }

  UndoStack afterRedo(CommandHistory now) {
    return new UndoStack(new Edit(now, null, undo), requireNonNull(redo).below);
  }

  private static boolean continuesDrag(ScriptStep earlier, ScriptStep later) {
    return Math.abs(later.tick() - earlier.tick()) <= 10
        && earlier.command() instanceof Command.Move first
        && later.command() instanceof Command.Move second
        && first.at() != null
        && second.at() != null
        && first.actor().equals(second.actor());
  }
}
