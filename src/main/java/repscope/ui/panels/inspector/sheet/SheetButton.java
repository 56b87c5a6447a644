package repscope.ui.panels.inspector.sheet;

import java.util.function.Function;
import java.util.function.Supplier;
import repscope.model.command.Command;
import repscope.ui.controls.DialogForm;

/**
 * A button that submits a command.
 *
 * @param asks whether it opens a dialog first
 * @param questions adds the dialog's fields, and returns what makes a command of the answers
 */
public record SheetButton(
    Caption caption, boolean asks, Function<DialogForm, Supplier<Command>> questions) {
  /** A button with no dialog. */
  public static SheetButton of(String id, String label, String help, Command command) {
    return new SheetButton(new Caption(id, label, help), false, form -> () -> command);
  }

  public static SheetButton asking(
      String id, String label, String help, Function<DialogForm, Supplier<Command>> questions) {
    return new SheetButton(new Caption(id, label, help), true, questions);
  }
}
