package repscope.replay;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import repscope.sim.Command;
import repscope.sim.Step;

/** What undo and redo lead to in one take. Immutable, so a new take can start from its parent's. */
record Edits(@Nullable Edit undo, @Nullable Edit redo) {
  static final Edits NONE = new Edits(null, null);

  /**
   * A history to go back to, on top of a stack. {@code step} is the command that was added, if one
   * was.
   */
  record Edit(History history, @Nullable Step step, @Nullable Edit below) {}

  /** After a change from this history. The moves of one drag undo as one. */
  Edits after(History before, @Nullable Step step) {
    if (undo != null && undo.step != null && step != null && continuesDrag(undo.step, step)) {
      return new Edits(new Edit(undo.history, step, undo.below), null);
    }
    return new Edits(new Edit(before, step, undo), null);
  }

  /** A take read from a file has no stack, so its commands undo from the last. */
  History undone(History now) {
    return undo != null ? undo.history : now.first(now.size() - 1);
  }

  Edits afterUndo(History now) {
    return new Edits(undo == null ? null : undo.below, new Edit(now, null, redo));
  }

  Edits afterRedo(History now) {
    return new Edits(new Edit(now, null, undo), requireNonNull(redo).below);
  }

  private static boolean continuesDrag(Step earlier, Step later) {
    return Math.abs(later.tick() - earlier.tick()) <= 10
        && earlier.command() instanceof Command.Move first
        && later.command() instanceof Command.Move second
        && first.at() != null
        && second.at() != null
        && first.actor().equals(second.actor());
  }
}
