package repscope.sim.replay;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import repscope.frame.CommandHistory;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;

/** One take's undo and redo history. It is immutable, so a new take can share its parent's. */
record UndoStack(@Nullable Edit undo, @Nullable Edit redo) {
  static final UndoStack NONE = new UndoStack(null, null);

  /** One entry of a stack: the history to return to, and the command that was added, if any. */
  record Edit(CommandHistory history, @Nullable ScriptStep step, @Nullable Edit below) {}

  /** The stack after a change to this history. The moves of one drag are undone together. */
  UndoStack after(CommandHistory before, @Nullable ScriptStep step) {
    if (undo != null && undo.step != null && step != null && continuesDrag(undo.step, step)) {
      return new UndoStack(new Edit(undo.history, step, undo.below), null);
    }
    return new UndoStack(new Edit(before, step, undo), null);
  }

  /** The history after an undo. A take from a file has no stack, and loses its last command. */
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
