package repscope.ui.panels.inspector.sheet;

import java.util.List;
import java.util.function.Function;
import repscope.model.command.Command;

/**
 * One row of a section, as data. A function that makes a command from typed text throws an
 * exception to report bad text.
 */
public sealed interface SheetItem {
  /** Unique within its section. */
  String id();

  /** What its row is built from. Items of the same kind with equal values here can share a row. */
  default List<Object> build() {
    return List.of();
  }

  /** A line to read. {@code style} is a style class. */
  record Line(String id, String text, String help, String style) implements SheetItem {
    public static Line note(String id, String text) {
      return new Line(id, text, "", "note");
    }
  }

  record Toggle(String id, String label, String help, boolean on, Function<Boolean, Command> change)
      implements SheetItem {
    @Override
    public List<Object> build() {
      return List.of(label);
    }
  }

  record Typed(String id, String label, String help, String value, Function<String, Command> change)
      implements SheetItem {
    @Override
    public List<Object> build() {
      return List.of(label);
    }
  }

  /** A typed value that a slider can also set, to one of its stops. */
  record Slide(Typed typed, List<String> stops, int nearest) implements SheetItem {
    @Override
    public String id() {
      return typed.id();
    }

    @Override
    public List<Object> build() {
      return List.of(typed.label(), stops);
    }
  }

  record OneOf(
      String id,
      String label,
      String help,
      List<String> choices,
      String value,
      Function<String, Command> change)
      implements SheetItem {
    @Override
    public List<Object> build() {
      return List.of(label);
    }
  }

  record SomeOf(
      String id,
      String label,
      String help,
      List<String> choices,
      List<String> values,
      Function<List<String>, Command> change)
      implements SheetItem {
    @Override
    public List<Object> build() {
      return List.of(label);
    }
  }

  record Buttons(String id, List<Press> buttons) implements SheetItem {
    @Override
    public List<Object> build() {
      return List.of(buttons.stream().map(press -> List.of(press.id(), press.label())).toList());
    }
  }

  /** A button that asks its questions, if it has any, and makes a command of the answers. */
  record Press(
      String id,
      String label,
      String help,
      List<Question> questions,
      Function<List<String>, Command> command) {
    public static Press of(String id, String label, String help, Command command) {
      return new Press(id, label, help, List.of(), answers -> command);
    }
  }

  /** With no choices, the answer is typed. */
  record Question(String label, String suggested, List<String> choices) {
    public static Question typed(String label, String suggested) {
      return new Question(label, suggested, List.of());
    }

    public static Question oneOf(String label, List<String> choices) {
      return new Question(label, choices.get(0), choices);
    }
  }
}
