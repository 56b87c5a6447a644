package repscope.ui.panels.inspector.sheet;

import java.util.List;
import java.util.function.Function;
import repscope.model.command.Command;

/** A button that asks its questions, if it has any, and makes a command of the answers. */
public record SheetButton(
    Caption caption, List<Question> questions, Function<List<String>, Command> command) {
  /** With no choices, the answer is typed. */
  public record Question(String label, String suggested, List<String> choices) {
    public static Question typed(String label, String suggested) {
      return new Question(label, suggested, List.of());
    }

    public static Question oneOf(String label, List<String> choices) {
      return new Question(label, choices.get(0), choices);
    }
  }

  public static SheetButton of(String id, String label, String help, Command command) {
    return new SheetButton(new Caption(id, label, help), List.of(), answers -> command);
  }
}
