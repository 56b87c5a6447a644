package repscope.ui.panels.inspector.sheet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.ui.controls.DialogForm;
import repscope.ui.session.CheckedCommands;
import repscope.ui.shell.Workbench;
import repscope.util.CommandException;

/** Submits the commands of a section's controls, and remembers what each shows while it waits. */
final class PendingEdits {
  private record Pending(Command command, Object shown) {}

  private final Workbench workbench;
  private final Runnable changed;
  private final Map<String, Pending> pending = new HashMap<>();

  PendingEdits(Workbench workbench, Runnable changed) {
    this.workbench = workbench;
    this.changed = changed;
  }

  /** Submits a control's command and returns null, or returns an error message. */
  <T> @Nullable String submit(String key, T shown, Function<T, Command> change) {
    Command command;
    try {
      command = change.apply(shown);
    } catch (CommandException failure) {
      return sentence(String.valueOf(failure.getMessage()));
    }
    String flaw = CheckedCommands.submit(workbench.session(), List.of(command));
    if (flaw != null) {
      return sentence(flaw);
    }
    pending.put(key, new Pending(command, shown));
    changed.run();
    return null;
  }

  /**
   * Submits a command from a control that has no text field, and so no place for an error message.
   */
  <T> void submitChosen(String key, T shown, Function<T, Command> change) {
    String flaw = submit(key, shown, change);
    if (flaw != null) {
      workbench.notices().error("That cannot be done.", flaw);
      changed.run();
    }
  }

  /** Presses a button: asks its questions, if any, then submits. */
  void press(String key, SheetButton button) {
    DialogForm form = new DialogForm();
    Supplier<Command> command = button.questions().apply(form);
    if (button.asks()) {
      workbench
          .dialogs()
          .form(
              button.caption().help(),
              "OK",
              form.root(),
              () -> submit(key, command, Supplier::get));
    } else {
      submitChosen(key, command, Supplier::get);
    }
  }

  List<Command> waiting() {
    return workbench.session().waiting();
  }

  /** Forgets the edits whose commands have run or been withdrawn. */
  void settle() {
    pending.values().removeIf(edit -> !waiting().contains(edit.command()));
  }

  /** The value that the user set, while its command is waiting. Otherwise the actual value. */
  <T> T shown(String key, Class<T> type, T actual) {
    Pending edit = pending.get(key);
    return edit != null && type.isInstance(edit.shown()) ? type.cast(edit.shown()) : actual;
  }

  /** While running, a command waits only one tick, so it is not marked. */
  boolean isWaiting(String key) {
    return pending.containsKey(key) && !workbench.session().runningProperty().get();
  }

  private static String sentence(String clause) {
    return StringUtils.capitalize(clause)
        + (clause.endsWith(".") || clause.endsWith("?") ? "" : ".");
  }
}
