package repscope.ui.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import repscope.io.json.JsonTrees;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Focus;
import repscope.ui.controls.UiText;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.editor.model.FormCell;
import repscope.ui.editor.model.FormField;
import repscope.ui.editor.model.FormLine;
import repscope.ui.editor.model.ItemMove;

/**
 * The form of the current item. Its controls are kept for as long as they fit, so that focus stays
 * where it is.
 */
final class FormPane {
  private static final PseudoClass FAULTY = PseudoClass.getPseudoClass("faulty");
  private static final int PAGE = 200;
  private static final int INDENT = 12;

  private final EditorModel model;
  private final ScrollPane scroll;
  private final Label help;
  private final Consumer<String> remover;
  private final VBox box = new VBox();
  private final Button more = new Button("Show more");
  private final List<Row> rows = new ArrayList<>();
  private int limit = PAGE;
  private @Nullable String item;

  FormPane(EditorModel model, ScrollPane scroll, Label help, Consumer<String> remover) {
    this.model = model;
    this.scroll = scroll;
    this.help = help;
    this.remover = remover;
    box.getStyleClass().add("editor-form");
    scroll.setContent(box);
    more.setOnAction(
        event -> {
          limit += PAGE;
          show();
        });
    box.getChildren().add(more);
  }

  void show() {
    int focused = focusedRow();
    List<FormLine> all = model.form();
    List<FormLine> lines = all.subList(0, Math.min(limit, all.size()));
    int shared = Math.min(rows.size(), lines.size());
    int head = 0;
    while (head < shared && rows.get(head).fits(lines.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < shared
        && rows.get(rows.size() - 1 - tail).fits(lines.get(lines.size() - 1 - tail))) {
      tail++;
    }
    List<Row> old = rows.subList(head, rows.size() - tail);
    old.forEach(row -> row.inputs.forEach(CellControl::dropTyping));
    box.getChildren().remove(head, head + old.size());
    old.clear();
    for (int i = head; i < lines.size() - tail; i++) {
      rows.add(i, new Row(lines.get(i)));
      box.getChildren().add(i, rows.get(i).node);
    }
    boolean isAnotherForm = !Objects.equals(item, model.item()) && head == 0;
    item = model.item();
    for (int i = 0; i < lines.size(); i++) {
      rows.get(i).show(lines.get(i));
    }
    Controls.show(more, all.size() > limit);
    if (isAnotherForm) {
      // A scroll pane moves its bar when its content changes height, so lay it out first.
      scroll.getParent().applyCss();
      scroll.getParent().layout();
      scroll.setVvalue(0);
    }
    if (focused >= 0 && focusedRow() < 0) {
      focusNear(focused);
    }
  }

  /** Focuses the first field, if there is a form. */
  void focusFirst() {
    focusNear(0);
  }

  /** The row with a control that has the focus and can keep it, or -1. */
  private int focusedRow() {
    Node owner = box.getScene() == null ? null : box.getScene().getFocusOwner();
    return owner == null || owner.isDisabled() || !owner.isVisible()
        ? -1
        : Stream.iterate(owner, Objects::nonNull, Node::getParent)
            .mapToInt(box.getChildren()::indexOf)
            .max()
            .orElse(-1);
  }

  /** Focuses the first control from that row on, or else the nearest before it. */
  private void focusNear(int row) {
    int from = Math.min(row, rows.size());
    IntStream before = IntStream.range(0, from).map(i -> from - 1 - i);
    IntStream order = IntStream.concat(IntStream.range(from, rows.size()), before);
    focusFirstOf(order.mapToObj(rows::get).flatMap(Row::controls));
  }

  private static void focusFirstOf(Stream<Node> controls) {
    controls.filter(control -> !control.isDisabled()).findFirst().ifPresent(Node::requestFocus);
  }

  /** Moves an entry, and the focus with it, so that the same key moves it further. */
  private void move(String pointer, ItemMove move) {
    String moved =
        JsonTrees.parent(pointer)
            + "/"
            + (JsonTrees.index(pointer) + (move == ItemMove.UP ? -1 : 1));
    model.move(pointer, move);
    focusFirstOf(
        rows.stream()
            .filter(row -> row.line.pointer().equals(moved))
            .flatMap(
                row -> Stream.concat(Stream.ofNullable(row.movers.get(move)), row.controls())));
  }

  /** Adds an entry to a line's list, and goes to its first field. */
  private void add(FormLine line) {
    Set<String> before = inputs().map(CellControl::pointer).collect(Collectors.toSet());
    model.add(line);
    focusFirstOf(
        inputs().filter(input -> !before.contains(input.pointer())).map(input -> input.control));
  }

  /** Focuses the control of a place, or of the nearest one around it. */
  void focus(String pointer) {
    inputs()
        .filter(input -> JsonTrees.isWithin(pointer, input.pointer()))
        .max(Comparator.comparingInt(input -> input.pointer().length()))
        .ifPresent(input -> input.control.requestFocus());
  }

  /** Shows the text under the form while the node has the focus. */
  void helpWhileFocused(Node node, String text) {
    node.focusedProperty()
        .addListener(
            (p, was, now) -> {
              if (now || help.getText().equals(text)) {
                help.setText(now ? text : "");
              }
            });
  }

  /** Takes what is being typed, unless the node is a part of that very field. */
  void finishUnlessAt(@Nullable Node node) {
    inputs()
        .filter(input -> input.isTyping() && !input.holds(node))
        .findFirst()
        .ifPresent(CellControl::finish);
  }

  /** Discards what is being typed, and says whether there was anything. */
  boolean dropTyping() {
    Optional<CellControl> typing = inputs().filter(CellControl::isTyping).findFirst();
    typing.ifPresent(CellControl::dropTyping);
    return typing.isPresent();
  }

  private Stream<CellControl> inputs() {
    return rows.stream().flatMap(row -> row.inputs.stream());
  }

  private final class Row {
    private final HBox node = new HBox();
    private final List<CellControl> inputs = new ArrayList<>();
    private final Map<String, Button> buttons = new LinkedHashMap<>();
    private final Map<ItemMove, Button> movers = new EnumMap<>(ItemMove.class);
    private FormLine line;

    Row(FormLine first) {
      line = first;
      node.getStyleClass().add("editor-row");
      VBox.setMargin(node, new Insets(0, 0, 0, (double) INDENT * line.depth()));
      Label caption = new Label(line.label());
      caption.setMnemonicParsing(false);
      if (!line.label().isEmpty()) {
        node.getChildren().add(caption);
      }
      for (FormCell cell : line.cells()) {
        CellControl input = new CellControl(model, cell);
        caption.setLabelFor(input.control);
        inputs.add(input);
        node.getChildren().addAll(input.nodes);
        helpWhileFocused(input.control, input.help());
      }
      if (line.cells().isEmpty()) {
        node.getStyleClass().add(line.movable() ? "entry" : "part");
        node.getChildren().add(Controls.spacer());
      } else {
        caption.getStyleClass().add("caption");
      }
      if (line.movable()) {
        addMover(ItemMove.UP, Feather.ARROW_UP);
        addMover(ItemMove.DOWN, Feather.ARROW_DOWN);
      }
      FormField addable = line.addable();
      if (addable != null) {
        String name = "Add: " + line.label() + ". " + addable.help();
        addButton("add", Feather.PLUS, name, () -> add(line));
      }
      if (line.removable()) {
        String name = ("Remove " + line.label()).strip();
        addButton("remove", Feather.X, name, () -> remover.accept(line.pointer()));
      }
      node.focusWithinProperty()
          .addListener(
              (p, was, now) -> {
                if (now) {
                  Focus.scrollTo(node);
                }
              });
    }

    Stream<Node> controls() {
      return Stream.concat(inputs.stream().map(input -> input.control), buttons.values().stream());
    }

    boolean fits(FormLine next) {
      return line.layout().equals(next.layout());
    }

    void show(FormLine next) {
      line = next;
      String pointer = line.pointer();
      String place = pointer.substring(item == null ? 0 : item.length()).replace('/', '-');
      buttons.forEach((verb, button) -> button.setId(verb + place));
      movers.forEach((move, button) -> button.setDisable(!model.canMove(pointer, move)));
      for (int i = 0; i < inputs.size(); i++) {
        FormCell cell = line.cells().get(i);
        String suffix = inputs.size() > 1 || place.isEmpty() ? "-" + cell.field().key() : "";
        inputs.get(i).show(cell, "edit" + place + suffix);
      }
      boolean holdsMore = line.cells().isEmpty() || place.isEmpty();
      Predicate<String> isHere =
          holdsMore ? pointer::equals : at -> JsonTrees.isWithin(at, pointer);
      node.pseudoClassStateChanged(
          FAULTY, model.flaws().stream().anyMatch(flaw -> isHere.test(flaw.pointer())));
    }

    private void addMover(ItemMove move, Feather icon) {
      String verb = UiText.of(move);
      String name = "Move " + line.label() + " " + verb;
      movers.put(move, addButton(verb, icon, name, () -> move(line.pointer(), move)));
    }

    private Button addButton(String verb, Feather icon, String name, Runnable action) {
      Button button = Controls.iconButton(verb, icon, name, action);
      buttons.put(verb, button);
      node.getChildren().add(button);
      return button;
    }
  }
}
