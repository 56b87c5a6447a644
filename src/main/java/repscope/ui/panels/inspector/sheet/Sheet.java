package repscope.ui.panels.inspector.sheet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.model.format.FieldType;
import repscope.ui.controls.Controls;
import repscope.ui.panels.inspector.sheet.SheetRows.ButtonsRow;
import repscope.ui.panels.inspector.sheet.SheetRows.OneOfRow;
import repscope.ui.panels.inspector.sheet.SheetRows.SomeOfRow;
import repscope.ui.panels.inspector.sheet.SheetRows.ToggleRow;
import repscope.util.EnumCodes;
import repscope.util.Names;

/**
 * The rows of one section, which adds all of them again after each change. A row that was there
 * before keeps its controls, even for another actor or client, because creating and styling
 * controls is most of the cost of a click.
 *
 * <p>A function that makes a command from typed text throws a {@link CommandException} for bad
 * text.
 */
public final class Sheet {
  /** A section shows this many entries of a list, and counts the rest. */
  public static final int MAX_SHOWN = 40;

  /** With more names than this to choose from, the name is typed. */
  public static final int MAX_CHOICES = 60;

  /** Represents "no name" in a list of names. A real name cannot end in a space. */
  public static final String NONE = "none ";

  private record RowKey(Class<?> kind, String id, String label) {}

  private final Pane pane;
  private final PendingEdits edits;
  private Map<RowKey, Node> previous = Map.of();
  private Map<RowKey, Node> rows = Map.of();
  private String subject = "";

  Sheet(Pane pane, PendingEdits edits) {
    this.pane = pane;
    this.edits = edits;
  }

  void show(@Nullable InspectorSection section) {
    edits.settle();
    previous = rows;
    rows = new LinkedHashMap<>();
    if (section != null) {
      subject = section.subject();
      section.fill(this);
    }
    Controls.show(pane, section != null);
    List<Node> nodes = List.copyOf(rows.values());
    if (!nodes.equals(pane.getChildren())) {
      Controls.setChildren(pane, nodes);
    }
  }

  /**
   * The waiting commands of one kind. A command that replaces a whole value, such as a link, must
   * include their changes.
   */
  public <C extends Command> List<C> waiting(Class<C> kind) {
    return edits.waiting().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** A line to read. {@code style} is a style class. */
  public void line(String id, String text, String help, String style) {
    Label label = node(Label.class, id, "", () -> Controls.paragraph(""));
    if (label.getId() == null) {
      label.setId(SheetRow.nodeId(id));
    }
    label.setText(text);
    // A client's value stays on one line, so that the rows below do not jump as it changes.
    label.setWrapText(!style.startsWith("copy-") || style.equals("copy-absent"));
    if (!label.getStyleClass().contains(style)) {
      label.getStyleClass().setAll("label", style);
    }
    if (help.isEmpty()) {
      Controls.unnamed(label);
    } else {
      Controls.named(label, text + "\n" + help);
    }
  }

  public void note(String id, String text) {
    line(id, text, "", "note");
  }

  /** A note that counts what is not shown, if anything. */
  public void overflow(String id, int total, String plural) {
    if (total > MAX_SHOWN) {
      note(
          id, "The first %s of %s %s are shown.".formatted(MAX_SHOWN, Names.figure(total), plural));
    }
  }

  public void toggle(Caption caption, boolean on, Function<Boolean, Command> change) {
    row(ToggleRow.class, caption, ToggleRow::new).show(on, change);
  }

  public void typed(Caption caption, String value, Function<String, Command> change) {
    slider(caption, value, List.of(), change);
  }

  /** A typed value that a slider can also set, to one of its stops. */
  public void slider(
      Caption caption, String value, List<String> stops, Function<String, Command> change) {
    row(TextFieldRow.class, caption, (first, shared) -> new TextFieldRow(first, shared, stops))
        .show(value, change);
  }

  /** A switch, a chooser or a text field for a value of the scene format. */
  public void setting(
      Caption caption, Object value, FieldType<?> type, Function<Object, Command> change) {
    if (value instanceof Boolean on) {
      toggle(caption, on, change::apply);
    } else if (value instanceof Enum<?> constant) {
      List<String> words = type.words();
      oneOf(
          caption,
          words,
          EnumCodes.of(constant),
          word -> change.apply(type.constants().get(words.indexOf(word))));
    } else {
      typed(
          caption,
          SheetValueText.setting(value),
          text -> change.apply(SheetValueText.parse(type, text)));
    }
  }

  public void oneOf(
      Caption caption, List<String> choices, String value, Function<String, Command> change) {
    row(OneOfRow.class, caption, OneOfRow::new).show(choices, value, change);
  }

  public void someOf(
      Caption caption,
      List<String> choices,
      List<String> values,
      Function<List<String>, Command> change) {
    row(SomeOfRow.class, caption, SomeOfRow::new).show(choices, values, change);
  }

  /**
   * A chooser of a name or of none; a field, if {@code choices} is null because they are too many.
   */
  public void name(
      Caption caption,
      @Nullable List<String> choices,
      @Nullable String value,
      Function<@Nullable String, Command> change) {
    String none = choices == null ? "" : NONE;
    String shown = Objects.requireNonNullElse(value, none);
    Function<String, Command> chosen = name -> change.apply(name.equals(none) ? null : name);
    if (choices == null) {
      typed(caption, shown, chosen);
    } else {
      Stream<String> all = Stream.of(List.of(NONE), choices, List.of(shown)).flatMap(List::stream);
      oneOf(caption, all.distinct().toList(), shown, chosen);
    }
  }

  /** A row of buttons. An id must always be given buttons with the same labels. */
  public void buttons(String id, SheetButton... buttons) {
    row(ButtonsRow.class, new Caption(id, "", ""), ButtonsRow::new).show(List.of(buttons));
  }

  private <R extends SheetRow> R row(
      Class<R> kind, Caption caption, BiFunction<Caption, PendingEdits, R> make) {
    R row = node(kind, caption.id(), caption.label(), () -> make.apply(caption, edits));
    row.assign(subject, caption);
    return row;
  }

  private <N extends Node> N node(Class<N> kind, String id, String label, Supplier<N> make) {
    Function<RowKey, Node> keepOrMake =
        key -> Objects.requireNonNullElseGet(previous.get(key), make);
    return kind.cast(rows.computeIfAbsent(new RowKey(kind, id, label), keepOrMake));
  }
}
